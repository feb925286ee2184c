import type { Level, WorldPlan } from "../../game/content/plan";
import type { GameEvent } from "../../game/events";
import { InputError } from "../../support/input-error";
import { snapshotAt, type HistoryNode } from "../history";
import { Playthrough, type MenuEntry } from "../playthrough";
import { Refusal } from "../refusal";
import type { Header } from "./format";

/** A finished game or its recording. */
export interface PastGame {
  readonly header: Header;
  readonly plan: WorldPlan;
  readonly history: HistoryNode;
}

export interface PastTurn {
  readonly turn: number;
  readonly chosen: MenuEntry;
  /** What else could have been played. */
  readonly others: readonly MenuEntry[];
  readonly events: readonly GameEvent[];
  readonly hpLeft: number;
}

export interface PastLevel {
  readonly level: Level;
  turns: number;
  heartsLost: number;
}

/** The last few turns, oldest first. */
export function lastTurns(past: PastGame, most: number): PastTurn[] {
  const turns: PastTurn[] = [];
  const isTrue = playAgain(past, past.history.turnsPlayed - most, (game, id) => {
    const { turn } = game.view();
    const playable = game.choices();
    const menu = game.menu().filter((entry) => playable.includes(entry.id));
    const chosen = menu.find((entry) => entry.id === id);
    const events = game.step(id);
    const others = menu.filter((entry) => entry !== chosen);
    if (chosen) turns.push({ turn, chosen, others, events, hpLeft: game.view().mario.hp });
  });
  return isTrue ? turns : [];
}

/** How each level of a run went. A shop counts with the level before it. */
export function levelsOf(past: PastGame): PastLevel[] {
  const levels: PastLevel[] = [];
  const isTrue = playAgain(past, 0, (game, id) => {
    const { level } = game.plan;
    game.step(id);
    if (!level) return;
    const tally = (levels[level.number - 1] ??= { level, turns: 0, heartsLost: 0 });
    tally.turns++;
    if (game.wasWounded) tally.heartsLost++;
  });
  return isTrue ? levels : [];
}

/** Counts every heart that a finished game cost, also those that were healed or reset. */
export function heartsLostIn(past: PastGame): number | undefined {
  let lost = 0;
  const isTrue = playAgain(past, 0, (game, id) => {
    game.step(id);
    if (game.wasWounded) lost++;
  });
  return isTrue ? lost : undefined;
}

/** Has each turn after `from` played on a copy. A file of other rules may not come to its end again. */
function playAgain(
  { header, plan, history }: PastGame,
  from: number,
  play: (game: Playthrough, id: string) => void,
): boolean {
  const game = new Playthrough(plan, header.seed);
  try {
    const start = history.rewoundTo(from).latest(({ checkpoint }) => checkpoint !== undefined);
    if (start.checkpoint) game.restore(snapshotAt(start));
    for (const { action, turnsPlayed } of history.turnsSince(start)) {
      if (turnsPlayed <= from) game.step(action);
      else play(game, action);
    }
  } catch (error) {
    if (error instanceof Refusal || error instanceof InputError) return false;
    throw error;
  }
  return game.isOver;
}
