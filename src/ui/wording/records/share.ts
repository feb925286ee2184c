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

/** Reports are cached, because making them replays the whole run and the screen asks at each redraw. */
const CACHE = new WeakMap<View, WorldReport[]>();

export function worldReports(view: View, past: PastGame): WorldReport[] {
  const reports = CACHE.get(view) ?? reportOn(levelsOf(past), view);
  CACHE.set(view, reports);
  return reports;
}

function reportOn(levels: readonly PastLevel[], view: View): WorldReport[] {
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
