import { levelsOf, type PastGame, type PastLevel } from "../../../playthrough/game-file/past-turns";
import type { View } from "../../../playthrough/view";
import { count } from "../names";

/** A report says how one world of a run went, without giving away anything of its levels. */
export interface WorldReport {
  readonly name: string;
  /** Each level has one mark: "o" if unhurt, otherwise the hearts lost, and "X" where the run ended. */
  readonly marks: string;
  readonly text: string;
}

const MOST_IN_A_MARK = 9;

export function worldReports(view: View, past: PastGame): WorldReport[] {
  const levels = levelsOf(past);
  const fatal = view.outcome === "lost" ? levels.at(-1) : undefined;
  const markOf = (level: PastLevel): string =>
    level === fatal ? "X" : String(Math.min(level.heartsLost, MOST_IN_A_MARK) || "o");
  return (view.level?.trail ?? []).flat().flatMap(({ id, name }) => {
    const here = levels.filter(({ level }) => level.world === id);
    if (here.length === 0) return [];
    const total = (figure: "turns" | "heartsLost"): number =>
      here.reduce((sum, level) => sum + level[figure], 0);
    const hearts = total("heartsLost");
    const harm = hearts > 0 ? `${count(hearts, "heart")} lost` : "unhurt";
    const text = `${count(total("turns"), "turn")}, ${harm}`;
    return { name, marks: here.map(markOf).join(""), text };
  });
}
