import type { Direction } from "../../engine/geometry";
import type { Tone } from "../../game/appearance";
import type { Place } from "../colour/places";
import type { Role } from "../colour/themes";
import type { Sprite } from "./sprite";

/** How a world file's own kind differs from its model. */
interface OwnLook {
  readonly glyph: string;
  /** Without one, its glyph picks its colour. */
  readonly tone?: Tone | undefined;
  /** It is drawn as it is, with no dye and no letter. */
  readonly sprite?: Sprite | undefined;
}

/** A ground, an item or an actor. */
export interface Figure {
  /** A built-in kind; for an own kind, its model; for the hero, "mario", "luigi" or "wario". */
  readonly kind: string;
  /** A state that has no look is passed over, so all of an actor's statuses can be given. */
  readonly states?: readonly string[] | undefined;
  /** The way that a conveyor runs or a bullet flies. */
  readonly facing?: Direction | undefined;
  readonly own?: OwnLook | undefined;
}

export const OVERLAYS = [
  "marked",
  "hurts",
  "corners",
  "blocked",
  "asleep",
  "resting",
  "dazed",
  "falls",
  "target",
  "cursor",
] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** A moment of an animation: a flash of the whole tile, a shape on it, or both. */
export interface TileEffect {
  readonly role: Role;
  readonly isLit: boolean;
  readonly shape?:
    "ball" | "burst" | "dust" | "level" | "upright" | "rising" | "falling" | undefined;
}

/** A figure in flight, so many pixels to the right of the tile. */
interface Mover {
  readonly figure: Figure;
  readonly left: number;
}

/** All that decides how one tile looks. */
export interface TilePicture {
  readonly place: Place;
  /** Without one the tile is see-through. */
  readonly ground?: Figure | undefined;
  /** Which of the floor's looks it has, from `patternAt`. */
  readonly pattern?: number | undefined;
  /** The sides on which a wall, a pit or lava ends, from `edgesOf`. By default it ends on all. */
  readonly edges?: string | undefined;
  readonly item?: Figure | undefined;
  readonly actor?: Figure | undefined;
  readonly overlays?: readonly Overlay[] | undefined;
  /** Turns left. 0 is not shown, and more than 9 is a plus. */
  readonly timer?: number | undefined;
  readonly heading?: Direction | undefined;
  /** A few characters, such as the key that chooses the tile. */
  readonly label?: string | undefined;
  readonly effect?: TileEffect | undefined;
  readonly movers?: readonly Mover[] | undefined;
}

/** Puts a figure on the floor, since a dark one would be lost on a dark terminal. */
export const iconOf = (tile: TilePicture): TilePicture => ({ ground: { kind: "dirt" }, ...tile });

function figureKey(figure: Figure | undefined): string {
  if (!figure) return "";
  const { kind, states = [], facing = "", own } = figure;
  return `${kind},${states.join("+")},${facing}${own ? JSON.stringify(own) : ""}`;
}

/** Tiles with the same key have the same pixels, so it tells what to cache and what has changed. */
export function keyOf(tile: TilePicture): string {
  const { place, pattern = 0, edges = "nesw", overlays = [], timer = 0, heading = "" } = tile;
  const figures = `${figureKey(tile.ground)}|${figureKey(tile.item)}|${figureKey(tile.actor)}`;
  const signs = `${overlays.join("+")}|${timer}|${heading}|${tile.label ?? ""}`;
  const motion = (tile.effect ?? tile.movers) ? JSON.stringify([tile.effect, tile.movers]) : "";
  return `${place}|${pattern}|${edges}|${figures}|${signs}|${motion}`;
}
