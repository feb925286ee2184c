import type { Playthrough } from "../playthrough/playthrough";
import { refusalOf, type Objection } from "../playthrough/refusal";
import { quote } from "../support/user-text";
import { objectionText } from "../ui/wording/refusals";

export class WrongChoice extends Error {}

/** Plays a program's choice, or throws an error that says why it cannot be played. */
export function playId(game: Playthrough, id: unknown): void {
  if (typeof id !== "string") {
    const found = id === undefined || id === null ? String(id) : `of type ${typeof id}`;
    throw new WrongChoice(`An id is text such as "wait", and this is ${found}.`);
  }
  const objection = refusalOf(() => game.step(id));
  if (objection)
    throw new WrongChoice(`${quote(id)} is refused. ${reasonFor(objection, id, game)}`);
}

/** A program gets no keys: to a bot that means west, "w" would warp. */
function reasonFor(objection: Objection, id: string, game: Playthrough): string {
  const hasVerb = game.content.edition.verbs.some((verb) => verb === id.split(":")[0]);
  const reason = objectionText(objection, game);
  const isNoId = objection.why === "not-offered" && (!hasVerb || reason.startsWith("Unknown"));
  return isNoId ? `It is no id; the choices are ${game.choices().join(", ")}.` : reason;
}
