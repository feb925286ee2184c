import type { Direction } from "../../engine/geometry";
import type { Jump } from "../appearance";
import type { GameActor, Tile } from "../kingdom";
import type { MarioWorld } from "../world/mario-world";

/** A ground that Mario jumps onto. */
export interface Jumpable {
  readonly jump: Jump;
}
export const isJumpable = (thing: object): thing is Jumpable => "jump" in thing;

/** A ground that some actors flatten by walking into it. */
export interface Brittle {
  givesWayTo(actor: GameActor): boolean;
}
export const isBrittle = (thing: object): thing is Brittle =>
  (thing as Partial<Brittle>).givesWayTo !== undefined;

/** A ground that a shove, a shell or a blast sets off. */
export interface Bumpable {
  bumped(tile: Tile, world: MarioWorld): void;
}
export const isBumpable = (thing: object): thing is Bumpable => "bumped" in thing;

/** A ground with an item in it that nobody can see. */
export interface Container {
  /** A kind of item. Without one it holds a coin. */
  holds: string | undefined;
}
export const isContainer = (thing: object): thing is Container => "holds" in thing;

/** A ground that is laid facing one of some ways, each with its glyph. */
export interface Oriented {
  readonly glyphs: Readonly<Partial<Record<Direction, string>>>;
}
export const isOriented = (thing: object): thing is Oriented => "glyphs" in thing;

/** A ground that throws whoever enters so many tiles on. */
export interface Thrower {
  readonly throws: number;
}
export const isThrower = (thing: object): thing is Thrower => "throws" in thing;

/** A ground that may carry whoever steps on it into a pit. */
export interface Treacherous {
  isTrapFor(actor: GameActor, here: Tile): boolean;
}
export const isTreacherous = (ground: object): ground is Treacherous => "isTrapFor" in ground;
