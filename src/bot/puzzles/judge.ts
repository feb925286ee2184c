import type { Work } from "../../support/task";
import { mapReader, type MapReader } from "../../worlds/map-reader";
import type { Drafter } from "./drafts";
import type { GradeSpec } from "./grades";
import { FLOOR, type Room } from "./room";
import { findTrap, shortestWins, turnsByLookingAhead, type Wins } from "./searches";
import { StateGraph } from "./state-graph";
import type { PuzzleGoal } from "./themes";

const MOST_SOLUTIONS = 3;
const MOST_WAITS = 1;
/** To make the same move again and again is a chore. */
const MOST_REPEATS = 1;

/** What a room has been proved to be. */
export interface Proof {
  readonly room: Room;
  readonly wins: Wins;
  readonly trap: readonly string[];
}

export interface Verdict {
  /** How far the room is from being a puzzle of its grade. Less is better. */
  readonly flaws: number;
  /** This is given if the room has no flaw. */
  readonly proof?: Proof;
  /** The room without an enemy that turned out to be spare. */
  readonly simpler?: Room;
}

/** The tests run in this order, from cheap to dear, and to fail an earlier one is worse. */
export const FLAWS = { noWin: 1000, shape: 4, shallow: 1, spare: 1 };

/** Tests rooms against all that a grade promises. */
export class Judge {
  private readonly readers: Partial<Record<PuzzleGoal, MapReader>> = {};

  constructor(private readonly spec: GradeSpec) {}

  /** The tests stop once a room is known to have more than `mostFlaws`, so such a count is too low. */
  *verdictOn(room: Room, { theme, enemies }: Drafter, mostFlaws: number): Work<Verdict> {
    const { spec } = this;
    const graph = this.graphOf(room);
    const isTooMisshapen = (wins: Wins): boolean =>
      shapeFlaws(graph, wins, spec) > Math.max(0, mostFlaws - FLAWS.shape);
    const bounds = { turns: spec.par[1], states: spec.states };
    const wins = yield* shortestWins(graph, graph.start, bounds, isTooMisshapen);
    if (typeof wins === "string") return { flaws: FLAWS.noWin };
    const misshapen = shapeFlaws(graph, wins, spec);
    if (misshapen > 0) return { flaws: FLAWS.shape + misshapen };

    const par = wins.line.length;
    const hasty = spec.needsForesight ? yield* turnsByLookingAhead(graph) : Infinity;
    // A room that a hasty player wins late is nearer to one that he loses.
    const shallow = FLAWS.shallow + Number(hasty < Infinity) + Number(hasty === par);
    if (shallow > Math.max(FLAWS.shallow, mostFlaws)) return { flaws: shallow };
    const trap = yield* findTrap(graph, wins.line);
    if (!trap || shallow > FLAWS.shallow) return { flaws: shallow + Number(!trap) };

    for (const cell of room.find(enemies)) {
      const simpler = room.with(cell, FLOOR);
      if (!(yield* this.hasOtherPar(simpler, par))) return { flaws: FLAWS.spare, simpler };
    }
    const plain = room.find(theme.glyphs).reduce((rest, cell) => rest.with(cell, FLOOR), room);
    if (theme.isDevice && !(yield* this.hasOtherPar(plain, par))) return { flaws: FLAWS.spare };
    return { flaws: 0, proof: { room, wins, trap } };
  }

  /** Whether a room is proved not to have this par. */
  private *hasOtherPar(room: Room, par: number): Work<boolean> {
    const graph = this.graphOf(room);
    const bounds = { turns: par, states: 2 * this.spec.states };
    const wins = yield* shortestWins(graph, graph.start, bounds);
    return wins === "none" || (wins !== "unknown" && wins.line.length < par);
  }

  private graphOf(room: Room): StateGraph {
    const read = (this.readers[room.goal] ??= mapReader({ syntax: "toml", text: room.toml() }));
    return new StateGraph(room, read(room.picture));
  }
}

/** Measures how far the solutions are from being long, few, eventful and hard to stumble on. */
function shapeFlaws({ start }: StateGraph, { line, count }: Wins, spec: GradeSpec): number {
  const over = (value: number, most: number): number => Math.max(0, value - most);
  const attacks = line.filter(({ isAttack }) => isAttack).length;
  const waits = line.filter(({ id }) => id === "wait").length;
  const repeats = line.filter(({ id }, turn) => id === line[turn - 1]?.id).length;
  const states = [start, ...line.map(({ to }) => to)];
  const options = states.reduce((sum, state) => sum + (state?.moves?.length ?? 0), 0);
  const doublings = 32 - Math.clz32(Math.floor((count - 1) / MOST_SOLUTIONS));
  return (
    2 * over(spec.par[0], line.length) +
    doublings +
    over(spec.attacks, attacks) +
    over(waits, MOST_WAITS) +
    over(repeats, MOST_REPEATS) +
    Number(options < spec.options * line.length)
  );
}
