import type { Point } from "../engine/geometry";

/** Every word for an actor's next move, with its meaning. The manual's table is made from this. */
export const INTENTS = {
  sleep: "sleeps until Mario is near",
  wait: "does nothing",
  frozen: "is frozen, and does nothing",
  chase: "moves a tile toward Mario",
  bite: "attacks Mario from where it stands",
  aim: "marks tiles",
  strike: "strikes the tiles that it has marked",
  rest: "rests, or has lost its turn to a shove",
  light: "lights its fuse",
  fuse: "lets its fuse burn for a turn",
  explode: "explodes",
  charge: "runs down the lane that it has marked",
  breathe: "breathes fire on the tiles that it has marked",
  pounce: "leaps onto the tiles that it has marked",
  summon: "brings minions into play",
  open: "lies open to a hit",
  rally: "recovers from a hit",
  fire: "fires a bullet",
  reload: "reloads",
  fly: "flies along the tiles that it has marked",
  doze: "stays in its shell",
  drop: "drops an egg on the tile that it has marked",
  hover: "keeps its distance from Mario",
  rise: "comes out of the ground or its pipe",
  sink: "goes down",
  hide: "stays hidden",
  lunge: "rushes onto the tiles that it has marked",
  return: "goes back to its post or its lava",
  shove: "shoves Mario",
  patrol: "drifts onto the tile that it has marked, and marks the next",
  cast: "casts a spell on the tile that it has marked",
  sweep: "burns the tiles that it has marked, and marks the next",
  flee: "runs a tile toward a pipe",
  escape: "goes down a pipe",
  hatch: "hatches an enemy on the tile that it has marked",
  raid: "moves a tile toward Toad",
  maul: "attacks Toad from where it stands",
  shoot: "shoots Mario from where it stands",
  pull: "pulls Mario toward it",
  "line-up": "steps to a tile that has a clear line to Mario",
  guard: "keeps beside the enemies that it shields, or goes to one",
  stay: "stays in its shell or its pile, because the room is full",
  wake: "gets up from its shell or its pile",
  fall: "is defeated before its turn comes",
} as const;

export type Intent = keyof typeof INTENTS;

/** What an actor does in the next turn, if Mario waits. */
export interface NextTurn {
  readonly intent: Intent;
  /** The tile where the actor ends the turn, or undefined if it is gone by then. */
  readonly end: Point | undefined;
}
