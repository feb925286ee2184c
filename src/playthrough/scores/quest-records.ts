import { QUEST } from "../worlds";
import { FEATS, type Feat } from "./feats";
import { isAssisted } from "./points";
import { boardsOf } from "./score-boards";
import type { Score } from "./scores";

export const isQuestScore = ({ map, badges }: Score): boolean =>
  map === QUEST && badges !== undefined;

export interface FeatRecord {
  readonly feat: Feat;
  /** The first quest that earned it, if any has. */
  readonly first: Score | undefined;
}

export function featRecords(scores: readonly Score[]): FeatRecord[] {
  const oldestFirst = scores.filter(isQuestScore).sort((a, b) => (a.date < b.date ? -1 : 1));
  return FEATS.map((feat) => ({
    feat,
    first: oldestFirst.find(({ feats }) => feats?.includes(feat.id)),
  }));
}

/** Gives the best unassisted quest of each hero and rank, by rank and then by hero. A win beats any loss. */
export function bestQuests(ranked: readonly Score[]): Score[] {
  return boardsOf(ranked.filter((score) => isQuestScore(score) && !isAssisted(score)))
    .map(({ scores }) => scores.find(({ outcome }) => outcome === "won") ?? scores[0])
    .sort((a, b) => (a.rank ?? 1) - (b.rank ?? 1) || ((a.hero ?? "") < (b.hero ?? "") ? -1 : 1));
}
