import type { PastGame } from "../game-file/past-turns";
import { QUEST } from "../worlds";
import { chronicleOf } from "./chronicle";
import { FEATS, type Feat } from "./feats";
import { isAssisted, isScored } from "./points";

/** A finished game or its recording, with the help that the player had. */
export interface FinishedGame extends PastGame {
  readonly undos: number;
  readonly hints: number;
  readonly isPractice?: boolean;
  /** The ids of the feats that the player had before this game, if his scores are kept. */
  readonly earlierFeats?: readonly string[] | undefined;
}

/** Only the bundled quest earns feats, since a quest of the player's own could hand them out. */
export function featsOf(played: FinishedGame): readonly Feat[] {
  const { header, plan, isPractice } = played;
  const isTheQuest = header.map === QUEST && plan.level?.quest !== undefined;
  if (!isTheQuest || isPractice || !isScored(header) || isAssisted(played)) return [];
  const chronicle = chronicleOf(played);
  return chronicle ? FEATS.filter(({ isEarned }) => isEarned(chronicle)) : [];
}
