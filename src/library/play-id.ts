import { DIRECTIONS } from "../engine/geometry";
import type { Content } from "../game/content/content";
import { ACTION_KEYS, ITEM_PREFIXES } from "../playthrough/keys";
import type { Playthrough } from "../playthrough/playthrough";
import { refusalOf, type Objection } from "../playthrough/refusal";
import { quote } from "../support/user-text";
import { objectionText } from "../ui/wording/choices/refusals";

export class InvalidChoiceError extends Error {}

/** Plays a program's choice, or throws an error that says why it cannot be played. */
export function playId(game: Playthrough, id: unknown): void {
  if (typeof id !== "string") {
    const found = id === undefined || id === null ? String(id) : `of type ${typeof id}`;
    throw new InvalidChoiceError(`An id is text such as "wait", and this is ${found}.`);
  }
  const objection = refusalOf(() => game.step(id));
  if (objection)
    throw new InvalidChoiceError(`${quote(id)} is refused. ${reasonFor(objection, id, game)}`);
}

/** A program may not use keys, because a bot that sent "w" for west would warp instead. */
function reasonFor(objection: Objection, id: string, game: Playthrough): string {
  return objection.why !== "not-offered" || isWellFormed(id, game.content)
    ? objectionText(objection, game)
    : `It is no id; the choices are ${game.choices().join(", ")}.`;
}

function isWellFormed(id: string, { edition, items }: Content): boolean {
  const [verb = "", object = ""] = id.split(":");
  if (!edition.verbs.some((known) => known === verb)) return false;
  if (verb in ACTION_KEYS) return id === verb;
  const isKnown =
    verb in ITEM_PREFIXES ? items.find(object) : DIRECTIONS.find((way) => way === object);
  return isKnown !== undefined && id === `${verb}:${object}`;
}
