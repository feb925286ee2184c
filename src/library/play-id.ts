import { isId } from "../playthrough/ids";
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
  return objection.why !== "not-offered" || isId(id, game.content)
    ? objectionText(objection, game)
    : `It is no id; the choices are ${game.choices().join(", ")}.`;
}
