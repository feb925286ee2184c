import { bestTurnOf, type BestTurn } from "../../../playthrough/game-file/best-turn";
import type { PastGame } from "../../../playthrough/game-file/past-turns";
import { BADGE_FAMILIES } from "../../../game/effects";
import type { View } from "../../../playthrough/view";
import { labelOf } from "../choices/labels";
import { capitalised, count } from "../names";
import { powerUpOf, wornText } from "./build";

/** What the end of a quest shows besides the summary that every game gets. */
export interface QuestEnding {
  readonly title: string;
  readonly build: string;
  readonly best: (BestTurn & { readonly text: string }) | undefined;
  readonly invitation: string;
}

export function questEnding(view: View, past: PastGame): QuestEnding {
  const best = bestTurnOf(past);
  const powerUp = powerUpOf(view);
  return {
    title: view.outcome === "won" ? "PEACH IS HOME!" : "GAME OVER",
    build: `${wornText(view)}${powerUp ? `; ${powerUp.name}` : ""}.`,
    best: best && { ...best, text: bestTurnText(best) },
    invitation: invitationFor(view),
  };
}

function bestTurnText({ before, id, defeats, chain, badges }: BestTurn): string {
  const entry = before.lazyMenu().find((offered) => offered.id === id);
  const action = entry ? `${labelOf(entry.offer).action}. ` : "";
  const helpers = badges.length > 0 ? `, with ${badges.map(capitalised).join(", ")}` : "";
  const fell = count(defeats, "enemy", "enemies");
  return `Best turn, in ${before.plan.level?.name ?? ""}: ${action}${fell} fell${chain > defeats ? `, for a chain of ${chain}` : ""}${helpers}.`;
}

/** Suggests a family that this build left out, which differs from one run to the next. */
function invitationFor({ level, turn, outcome }: View): string {
  const worn = level?.quest?.badges.map(({ family }) => family) ?? [];
  const untried = BADGE_FAMILIES.filter((family) => !worn.includes(family));
  const family = untried[turn % untried.length];
  const idea = family ? `Try a build of ${family} badges` : "Try a build of just one family";
  return `Another quest? ${idea}${outcome === "won" ? ", or another hero or rank" : ""}.`;
}

export const endingLinesOf = ({ build, best, invitation }: QuestEnding): string[] => [
  build,
  ...(best ? [best.text] : []),
  invitation,
];
