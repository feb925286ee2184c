import type { Playthrough } from "../playthrough";
import { UndoablePlaythrough } from "../undoable-playthrough";
import type { PastGame } from "./past-turns";
import {
  badgesActingIn,
  chainLinksIn,
  defeatsIn,
  reportsOf,
  type TurnReport,
} from "./turn-reports";

/** The turn of a finished game in which the most enemies fell. */
export interface BestTurn {
  /** The game as it stood before that turn. */
  readonly before: Playthrough;
  readonly id: string;
  readonly defeats: number;
  /** The length of the chain, which earlier stomps may have begun. */
  readonly chain: number;
  /** The names of the badges that acted, in the order in which they did. */
  readonly badges: readonly string[];
}

type Haul = Pick<BestTurn, "defeats" | "chain" | "badges">;

const haulOf = (report: TurnReport): Haul => ({
  defeats: defeatsIn(report).length,
  chain: Math.max(0, ...chainLinksIn(report)),
  badges: badgesActingIn(report),
});

/** A tie goes to the turn in which the most badges acted, then to the longest chain, then to the last. */
export function bestTurnOf(past: PastGame): BestTurn | undefined {
  const best = reportsOf(past)
    .map((report) => ({ node: report.node, plan: report.plan, ...haulOf(report) }))
    .filter(({ defeats }) => defeats > 0)
    .sort((a, b) => a.defeats - b.defeats || a.badges.length - b.badges.length || a.chain - b.chain)
    .at(-1);
  if (!best) return undefined;
  const { node, plan, ...haul } = best;
  const before = UndoablePlaythrough.at(node.parent ?? node, plan, past.header.seed);
  return { before, id: node.action, ...haul };
}
