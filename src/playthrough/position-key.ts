import { progressOf } from "./campaign/campaign";
import type { Playthrough } from "./playthrough";

/**
 * A printable text that two games of one world share only if they play on alike, to the end of a run.
 * A search's `stateKey` is shorter, because it is for one level of a game without dice.
 */
export function positionKey(game: Playthrough): string {
  // Rules with dice also go by the turn's number, so nothing can be left out.
  if (game.content.edition.hasDice) return JSON.stringify(game.seed) + game.snapshotText();
  const state = btoa(game.stateKey());
  const progress = progressOf(game.plan);
  if (!progress) return state;
  // A reset brings back what Mario carried in, but not its tallies.
  const { carried, ...road } = progress;
  return state + JSON.stringify([game.seed, road, carried?.coins, carried?.mario]);
}
