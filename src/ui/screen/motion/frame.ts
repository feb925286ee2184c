import type { Point } from "../../../engine/geometry";
import type { Visible } from "../../../playthrough/tile-view";
import type { Role } from "../../colour/themes";
import type { Box, Grid } from "../paint/grid";

export const FRAME_MS = 40;
/** Together they stay within a quarter of a second. */
export const MOST_FRAMES = 6;

/** A tile that is lit up, or with `text` written on. Places are in tiles, and may lie between two. */
export interface Glint extends Point {
  readonly role: Role;
  readonly text?: string;
  readonly isLit?: boolean;
}

/** Someone drawn where they are not. */
export interface Figure extends Point {
  readonly thing: Visible;
}

/** A map as it was drawn, with the cell in which Mario stood. */
export interface Still {
  readonly grid: Grid;
  readonly pane: Box;
  readonly hero: Point;
}

/** What one moment of an animation changes in the picture of the turn's outcome. */
export interface Frame {
  /** The tiles whose actors have yet to arrive. */
  readonly vacant?: readonly Point[];
  readonly figures?: readonly Figure[];
  readonly glints?: readonly Glint[];
  /** Only so many rows around Mario show, of this map or of the one that he is leaving, perhaps without him. */
  readonly iris?: { readonly radius: number; readonly on?: Still; readonly isEmpty?: boolean };
  /** From 0 to 1: how far a boss's bar has filled, or a firework has spread. */
  readonly growth?: number;
}

/** Frames that begin at some frame of the whole. */
export interface Clip {
  readonly start: number;
  readonly frames: readonly Frame[];
}

/** Plays clips over each other. Whatever would outlast the limit is cut. */
export function mix(clips: readonly Clip[]): Frame[] {
  const length = clips.reduce((most, clip) => Math.max(most, clip.start + clip.frames.length), 0);
  return Array.from({ length: Math.min(length, MOST_FRAMES) }, (_, index) => {
    const parts = clips.flatMap(({ start, frames }) => frames[index - start] ?? []);
    return {
      ...parts.reduce((all, part) => ({ ...all, ...part }), {}),
      vacant: parts.flatMap(({ vacant = [] }) => vacant),
      figures: parts.flatMap(({ figures = [] }) => figures),
      glints: parts.flatMap(({ glints = [] }) => glints),
    };
  });
}
