import { Random } from "../../engine/random";
import { mapOfGrade, type Grade } from "../../playthrough/puzzle-grades";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import type { Work } from "../../support/task";
import type { WorldSource } from "../../worlds/world-file";
import { Drafter } from "./drafts";
import { GRADE_SPECS, type GradeSpec } from "./grades";
import { FLAWS, Judge, type Proof } from "./judge";
import { FLOOR, WALL } from "./room";
import { ADJECTIVES, THEMES, type PuzzleTheme } from "./themes";

export interface GeneratedPuzzle {
  readonly source: WorldSource;
  /** The ids of one shortest win. */
  readonly solution: readonly string[];
  /** The ids that lead up to a tempting move that loses, and that move. */
  readonly trap: readonly string[];
}

/** A climb ends after this many changes in a row that are no better. */
const PATIENCE = 30;

/** Makes the puzzle of a seed. It yields once for each state that it tries, and reads no clock. */
export function* generatePuzzle(
  grade: Grade,
  seed: string,
  mostStates: number = LIMITS.generatorStates,
): Work<GeneratedPuzzle> {
  const work = search(GRADE_SPECS[grade], new Random(seed, mapOfGrade(grade)));
  for (let states = 0; states <= mostStates; states++) {
    const next = work.next();
    if (next.done) return next.value;
    yield;
  }
  return refuse(`this seed gives no puzzle within the limit of ${mostStates} states; try another`);
}

function* search(spec: GradeSpec, dice: Random): Work<GeneratedPuzzle> {
  const judge = new Judge(spec);
  for (;;) {
    const theme = dice.pick(THEMES);
    for (let climbs = 0; theme && climbs < spec.climbs; climbs++) {
      const drafter = new Drafter(theme, spec, dice);
      const found = yield* climb(drafter, judge);
      if (found) return present(yield* declutter(found, drafter, judge), theme, dice);
    }
  }
}

/** Draws a room, and keeps each small change that leaves it no further from being a puzzle. */
function* climb(drafter: Drafter, judge: Judge): Work<Proof | undefined> {
  let best = { room: drafter.draw(), flaws: Infinity };
  let room = best.room;
  for (let stale = 0; stale < PATIENCE; stale++) {
    const { flaws, proof, simpler } = yield* judge.verdictOn(room, drafter, best.flaws);
    if (proof) return proof;
    if (flaws < best.flaws) stale = 0;
    if (flaws <= best.flaws) best = { room, flaws };
    if (simpler && drafter.isSound(simpler)) room = simpler;
    else room = best.flaws === FLAWS.noWin ? drafter.draw() : drafter.vary(best.room);
  }
  return undefined;
}

/** Takes away each ground, and then each wall, that the puzzle is as good without. */
function* declutter(found: Proof, drafter: Drafter, judge: Judge): Work<Proof> {
  let best = found;
  for (const cell of [drafter.theme.grounds, WALL].flatMap((some) => found.room.find(some))) {
    const room = best.room.with(cell, FLOOR);
    if (!drafter.isSound(room)) continue;
    const { proof } = yield* judge.verdictOn(room, drafter, 0);
    if (proof && proof.wins.line.length >= best.wins.line.length) best = proof;
  }
  return best;
}

function present({ room, wins, trap }: Proof, theme: PuzzleTheme, dice: Random): GeneratedPuzzle {
  const aim = room.goal === "flag" ? "Reach the flag." : "Clear the room.";
  const text = room.toml({
    name: `The ${dice.pick(ADJECTIVES) ?? ""} ${theme.noun}`,
    description: `${aim} ${theme.lesson}`,
    par: wins.line.length,
  });
  return { source: { syntax: "toml", text }, solution: wins.line.map(({ id }) => id), trap };
}
