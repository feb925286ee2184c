import { featsOf, type FinishedGame } from "../../../playthrough/scores/earned-feats";
import type { Feat } from "../../../playthrough/scores/feats";
import { bestQuests, featRecords } from "../../../playthrough/scores/quest-records";
import type { Score } from "../../../playthrough/scores/scores";
import { printable } from "../../../support/user-text";
import { capitalised } from "../names";
import { table } from "../table";

/** An ending names no more feats than this, so that it fits the screen. */
const MOST_NAMED = 4;

/** Tells which feats a quest has earned. If the player's earlier ones are known, it tells only the new. */
export function featsText(played: FinishedGame): string[] {
  const { earlierFeats } = played;
  const feats = featsOf(played).filter(({ id }) => !earlierFeats?.includes(id));
  const [first] = feats;
  if (!first) return [];
  const heading = earlierFeats ? "New feat" : "Feat";
  return [
    feats.length === 1
      ? `${heading}: ${first.name}. ${first.about}`
      : `${heading}s: ${namesOf(feats)}.`,
  ];
}

function namesOf(feats: readonly Feat[]): string {
  const names = feats.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = feats.length - names.length;
  return names.join(", ") + (more > 0 ? `, and ${more} more` : "");
}

export function featCountText(scores: readonly Score[]): string {
  const records = featRecords(scores);
  return `${records.filter(({ first }) => first).length} of ${records.length} earned`;
}

export const featLines = (scores: readonly Score[]): string[] =>
  table(
    featRecords(scores).map(({ feat, first }) => [first ? "done" : "try", feat.name, feat.about]),
  );

/** Gives the best quests as a table, with a row for each rank and a column for each hero. */
export function bestLines(scores: readonly Score[], heroes: readonly string[]): string[] {
  const bests = bestQuests(scores);
  if (bests.length === 0) return ["No quest has been finished without an undo or a hint yet."];
  const ranks = [...new Set(bests.map(({ rank }) => rank))];
  const cell = (best: Score | undefined): string => {
    if (!best) return "-";
    const result = best.outcome === "won" ? "won" : `lost at stop ${best.level ?? 1}`;
    return `${best.points ?? 0}, ${result}`;
  };
  return table([
    ["Rank", ...heroes.map((hero) => printable(capitalised(hero)))],
    ...ranks.map((rank) => [
      String(rank ?? 1),
      ...heroes.map((hero) => cell(bests.find((it) => it.rank === rank && it.hero === hero))),
    ]),
  ]);
}
