import type { WorldPlan } from "../../game/content/plan";
import { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Playthrough } from "../../playthrough/playthrough";
import { uiOf } from "../editions/ui-of";

export const isLesson = (map: string): boolean => /^tutorial(-\d+)?$/.test(map);

export const lessonOf = (plan: WorldPlan): string[] => uiOf(plan.content).wording.lesson(plan);

/**
 * This matches a letter that names a key. It skips a glyph in brackets, an item's letter after
 * "then", and the word "a".
 */
const NAMED_KEY = /(?<=^| )(?<!then )(?:a(?=,)|[b-zF;])(?=[ ,.:]|$)/g;

/**
 * Lessons and puzzles are written for the default keys. This puts in the keys that the player has
 * bound.
 */
export function withBoundKeys(
  text: string,
  game: Playthrough,
  show: (key: string) => string,
): string {
  const isTutorial = game instanceof RecordedPlaythrough && isLesson(game.header.map);
  return isTutorial || game.plan.par !== undefined ? text.replace(NAMED_KEY, show) : text;
}

export const NO_WIN_LEFT = "No win is left from here.";

/** Names where Mario is. A puzzle goes by its own name, and by its zone too if it has several. */
export function placeName(game: Playthrough): string {
  const { name, par, zones } = game.plan;
  const { zone } = game.view();
  if (par === undefined) return zone;
  return zones.length > 1 && zone !== name ? `${name}: ${zone}` : name;
}
