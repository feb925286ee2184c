import type { Point } from "../../../engine/geometry";
import type { Visible } from "../../../playthrough/tile-view";
import type { Role } from "../../colour/themes";
import type { Box, Grid } from "../paint/grid";

export const FRAME_MS = 40;
/** Keeps the whole animation of a turn within a quarter of a second. */
export const MAX_FRAMES = 6;

/** Lights up a tile, or writes `text` on it. Its position is in tiles, and may lie between two. */
export interface Highlight extends Point {
  readonly role: Role;
  readonly text?: string;
  readonly isLit?: boolean;
}

/** Draws an actor away from its real tile. */
export interface MovingActor extends Point {
  readonly thing: Visible;
}

/** A map as it was last drawn, with the screen cell in which Mario stood. */
export interface MapSnapshot {
  readonly grid: Grid;
  readonly pane: Box;
  readonly hero: Point;
}

/**
 * One moment of an animation. The screen draws the state after the turn, and then applies these
 * changes to it.
 */
export interface AnimationFrame {
  /** These tiles are drawn without their actors, which have yet to arrive. */
  readonly vacant?: readonly Point[];
  readonly sprites?: readonly MovingActor[];
  readonly highlights?: readonly Highlight[];
  /**
   * Shows the map only within a radius around Mario. `on` gives the map that he is leaving in place
   * of the current one, and `isEmpty` hides Mario himself.
   */
  readonly iris?: {
    readonly radius: number;
    readonly on?: MapSnapshot;
    readonly isEmpty?: boolean;
  };
  /** Says how far a boss's bar has filled or a firework has spread, from 0 to 1. */
  readonly progress?: number;
}

/** A part of an animation. `start` is the index of the frame at which it begins. */
export interface Clip {
  readonly start: number;
  readonly frames: readonly AnimationFrame[];
}

/** Lays clips over each other to make one animation, and cuts it at `MAX_FRAMES`. */
export function mergeClips(clips: readonly Clip[]): AnimationFrame[] {
  const length = clips.reduce((most, clip) => Math.max(most, clip.start + clip.frames.length), 0);
  return Array.from({ length: Math.min(length, MAX_FRAMES) }, (_, index) => {
    const parts = clips.flatMap(({ start, frames }) => frames[index - start] ?? []);
    return {
      ...parts.reduce((all, part) => ({ ...all, ...part }), {}),
      vacant: parts.flatMap(({ vacant = [] }) => vacant),
      sprites: parts.flatMap(({ sprites = [] }) => sprites),
      highlights: parts.flatMap(({ highlights = [] }) => highlights),
    };
  });
}
