import type { Level, WorldPlan } from "../../game/content/plan";
import type { GameEvent } from "../../game/events";
import { InputError } from "../../support/input-error";
import { snapshotAt, type HistoryNode } from "../history";
import { isPickId } from "../ids";
import { Playthrough, type MenuEntry } from "../playthrough";
import { Refusal } from "../refusal";
import type { Header } from "./format";
import { reportsOf } from "./turn-reports";

/** A finished game and its recording both have these fields. */
export interface PastGame {
  readonly header: Header;
  readonly plan: WorldPlan;
  readonly history: HistoryNode;
}

export interface PastTurn {
  readonly turn: number;
  readonly chosen: MenuEntry;
  /** The other choices that could have been played. */
  readonly others: readonly MenuEntry[];
  readonly events: readonly GameEvent[];
  readonly hpLeft: number;
}

export interface PastLevel {
  readonly level: Level;
  turns: number;
  heartsLost: number;
}

/** Lists the last few turns of a finished game, oldest first. */
export function lastTurns(past: PastGame, most: number): PastTurn[] {
  const turns: PastTurn[] = [];
  const reachesEnd = playAgain(past, past.history.stepsPlayed - most, (game, id) => {
    const { turn } = game.view();
    const playable = game.choices();
    const menu = game.menu().filter((entry) => playable.includes(entry.id));
    const chosen = menu.find((entry) => entry.id === id);
    const events = game.step(id);
    const others = menu.filter((entry) => entry !== chosen);
    if (chosen && !isPickId(id))
      turns.push({ turn, chosen, others, events, hpLeft: game.view().mario.hp });
  });
  return reachesEnd ? turns : [];
}

/** Tallies each level of a finished run. A shop counts with the level before it. */
export function levelsOf(past: PastGame): PastLevel[] {
  const levels: PastLevel[] = [];
  for (const { node, plan, isHurt } of reportsOf(past)) {
    const { level } = plan;
    if (!level) continue;
    const tally = (levels[level.number - 1] ??= { level, turns: 0, heartsLost: 0 });
    if (!isPickId(node.action)) tally.turns++;
    if (isHurt) tally.heartsLost++;
  }
  return levels;
}

/** Counts every heart that a finished game cost, also those that were healed or reset. */
export function heartsLostIn(past: PastGame): number | undefined {
  let lost = 0;
  const reachesEnd = playAgain(past, 0, (game, id) => {
    game.step(id);
    if (game.wasWounded) lost++;
  });
  return reachesEnd ? lost : undefined;
}

/**
 * Replays a game on a copy, and lets `play` play each turn after `from`. It returns whether the
 * copy came to an end, which a file from other rules may not.
 */
function playAgain(
  { header, plan, history }: PastGame,
  from: number,
  play: (game: Playthrough, id: string) => void,
): boolean {
  const game = new Playthrough(plan, header.seed);
  try {
    const start = history.rewoundTo(from).latest(({ checkpoint }) => checkpoint !== undefined);
    if (start.checkpoint) game.restore(snapshotAt(start));
    for (const { action, stepsPlayed } of history.turnsSince(start)) {
      if (stepsPlayed <= from) game.step(action);
      else play(game, action);
    }
  } catch (error) {
    if (error instanceof Refusal || error instanceof InputError) return false;
    throw error;
  }
  return game.isOver;
}
