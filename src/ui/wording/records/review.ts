import { TURNS_AFTER, type LostHeart, type Rescue, type Review } from "../../../bot/review";
import type { MenuEntry, Playthrough } from "../../../playthrough/playthrough";
import { Attempt, type Practice } from "../../../playthrough/practice";
import { labelOf } from "../choices/labels";
import { count, withHeroName } from "../names";
import { blowsText } from "./recap";
import { outcomeText } from "./summary";

export const TRY_AGAIN = "try it again from there";
export const NO_HEART_LOST = "No heart was lost, so there is nothing to review.";
export const MARKED_ASSISTED = "This run is not finished, so the review has marked it as assisted.";

/** Sums a finished review up for the ending, and names the heart that it offers. */
export function reviewSummary({ hearts, lastSavable }: Review): string {
  const isOnlyOne = hearts.length === 1;
  if (!lastSavable?.rescue) {
    const which = isOnlyOne ? "the lost heart" : `any of the ${hearts.length} lost hearts`;
    return `The review found no way to save ${which}.`;
  }
  const { turn, rescue } = lastSavable;
  return `The heart lost on turn ${turn} could have been saved from turn ${rescue.from}.`;
}

export const reviewOffer = ({ hearts: { length } }: Review): string =>
  length === 1 ? "review the lost heart" : `review the ${length} lost hearts`;

/** Tells how a heart was lost, and then whether it could have been saved. */
export function heartText(heart: LostHeart, { hearts, past }: Review): string[] {
  const { turn, level, events } = heart;
  const place = `turn ${turn}${level === undefined ? "" : ` in ${level}`}`;
  const title = `Heart ${hearts.indexOf(heart) + 1} of ${hearts.length}, ${place}:`;
  return [[title, ...blowsText(events, past.plan.content)].join(" "), rescueText(heart)];
}

function rescueText({ turn, rescue, earliest, gaveUp }: LostHeart): string {
  if (gaveUp) return "The search reached its limit before it found a way to save it.";
  if (!rescue)
    return `No line from turn ${earliest} on stays unhurt through turn ${turn + TURNS_AFTER}.`;
  const chosen = entryOf(rescue.chosen, rescue.game);
  const choice = chosen ? `, where you chose: ${labelOf(chosen.offer).action}` : "";
  return `It could have been saved from turn ${rescue.from}${choice}.`;
}

const entryOf = (id: string, game: Playthrough): MenuEntry | undefined =>
  game.lazyMenu().find((entry) => entry.id === id);

/** Gives each turn of a rescue with its key: "Turn 12 (a6): Leap east." */
export function lineSteps(
  { from, line, game }: Rescue,
  showKey = (key: string): string => key,
): string[] {
  const copy = game.copy();
  return line.map((id, index) => {
    const entry = entryOf(id, copy);
    const step = entry ? ` (${showKey(entry.key)}): ${labelOf(entry.offer).action}` : `: ${id}`;
    copy.step(id);
    return `Turn ${from + index}${step}.`;
  });
}

/** Says that a game is practice, and how it stands. */
export function practiceText(game: Practice): string {
  if (game instanceof Attempt) return withHeroName(attemptText(game), game.content);
  const ending = game.isOver ? `${outcomeText(game.view(), game)} ` : "";
  return `${ending}This is practice: it is not saved and has no score.`;
}

function attemptText({ verdict, lastTurn, turnsTaken }: Attempt): string {
  switch (verdict?.result) {
    case undefined:
      return `Practice: stay unhurt for ${count(lastTurn - turnsTaken, "more turn")}, without the reset. Nothing is saved.`;
    case "worked":
      return verdict.turn < lastTurn
        ? "That works! Mario finished the level unhurt, and the heart is saved."
        : `That works! Mario stayed unhurt through turn ${lastTurn}, and the heart is saved.`;
    case "hurt":
      return `Not that way: turn ${verdict.turn} cost a heart.`;
    case "lost":
      return `Not that way: turn ${verdict.turn} lost the game.`;
    case "reset":
      return "A reset does not count as saving the heart.";
  }
}
