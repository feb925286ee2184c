import type { Offer } from "../../../game/offers";
import { priceOf } from "../../../game/picks";
import type { Playthrough } from "../../../playthrough/playthrough";
import { refusalOf, type Objection } from "../../../playthrough/refusal";
import { expectationText } from "../../../playthrough/script/expectation";
import type { Failure } from "../../../playthrough/script/run-script";
import { inUnits, LIMITS } from "../../../support/limits";
import { printable, quote, unknown } from "../../../support/user-text";
import { obstacleText } from "./travel";
import { withHeroName, The } from "../names";
import { uiOf } from "../../editions/ui-of";
import { whyNotOffered } from "./not-offered";

/** Tries something, and says why not if it is refused. */
export function whyRefused(game: Playthrough, attempt: () => unknown): string | undefined {
  const objection = refusalOf(attempt);
  return objection && objectionText(objection, game);
}

export const objectionText = (objection: Objection, game: Playthrough): string =>
  withHeroName(reasonFor(objection, game), game.content);

function reasonFor(objection: Objection, game: Playthrough): string {
  const view = game.view();
  switch (objection.why) {
    case "over":
      return "The game is over.";
    case "nothing-to-undo":
      return "There is no turn to undo.";
    case "nothing-to-redo":
      return "There is no undone turn to redo.";
    case "practice-begins-here":
      return "The practice began here, so there is no turn to undo.";
    case "cannot-undo":
      return `That turn cannot be undone: ${objection.cause}.`;
    case "line-too-long":
      return `The line is longer than the limit of ${inUnits(LIMITS.lineBytes)}.`;
    case "no-destination":
      return `Say where: travel ${uiOf(view.content).wording.travelNames}, another name, or X,Y.`;
    case "no-last-travel":
      return "There is no travel to repeat yet.";
    case "travelled-elsewhere":
      return "The last travel was to a tile that Mario has left behind.";
    case "not-offered":
      return (
        whyNotOffered(objection.typed, view, game.menu()) ??
        `Unknown choice ${quote(objection.typed)}: no action has that key or id. At a prompt, ? is help.`
      );
    case "too-dear":
      return whyTooDear(objection.offer);
    case "outside":
      return `${quote(objection.name)} is outside the zone, which ends at ${view.width - 1},${view.height - 1}.`;
    case "absent":
      return `There is no ${objection.name} in this zone.`;
    case "unknown-name":
      return `That is an ${unknown("name", objection.name, objection.known)}`;
    case "no-way":
      return `There is no way there${objection.obstacle ? `: ${obstacleText(objection.obstacle, view)}` : ""}.`;
  }
}

export function scriptFailureText(failure: Failure, game: Playthrough): string {
  if ("choice" in failure) {
    const wanted = `"${printable(failure.choice)}" to be played on turn ${game.view().turn}`;
    return `expected ${wanted}, found it refused: ${objectionText(failure.objection, game)}`;
  }
  const { subject, found } = failure;
  return `expected ${printable(expectationText(failure))}, found ${found.join(subject === "text" ? " " : ", ") || "none"}`;
}

function whyTooDear(offer: Offer): string {
  if (offer.type === "choose")
    return `That costs $${priceOf(offer.option)}, and Mario has $${offer.balance}.`;
  if (offer.type !== "buy") return "Mario does not have enough coins.";
  return `${The(offer.item)} costs $${offer.price}, and Mario has $${offer.balance}.`;
}

/** Whether a key belongs to no action of this game, such as classic's `s` in the adventure. */
export const isUnknownKey = (key: string, game: Playthrough): boolean =>
  !game.isOver &&
  !game.menu().some((entry) => entry.key.startsWith(key)) &&
  whyNotOffered(key, game.view(), game.menu()) === undefined;
