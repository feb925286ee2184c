import type { Playthrough } from "../playthrough";
import { refusalOf, type Objection } from "../refusal";
import type { View } from "../view";
import type { Script, Subject } from "./parse-script";

/** A script ends early when a choice is refused or an expectation does not hold. */
export type Failure = { readonly line: number } & (
  | { readonly choice: string; readonly objection: Objection }
  | { readonly subject: Subject; readonly wanted: string; readonly found: readonly string[] }
);

/** These give the actual values of each subject. An expectation holds if one of them fits. */
const ANSWERS: Readonly<
  Record<Subject, (view: View, messages: readonly string[]) => readonly string[]>
> = {
  outcome: ({ outcome }) => [outcome],
  turn: ({ turn }) => [String(turn)],
  hp: ({ mario }) => [String(mario.hp)],
  coins: ({ coins }) => [String(coins)],
  zone: ({ zone }) => [zone],
  has: ({ inventory }) => inventory.map(({ kind }) => kind),
  text: (_view, messages) => messages,
};

/** Yields each choice once it is played, and returns what ended the script early, if anything. */
export function* runScript(
  { instructions }: Script,
  game: Playthrough,
  narrate: (game: Playthrough) => readonly string[],
): Generator<string, Failure | undefined> {
  for (const instruction of instructions) {
    const { line } = instruction;
    if ("choice" in instruction) {
      const { choice, times } = instruction;
      for (let count = 0; count < times; count++) {
        const objection = refusalOf(() => game.step(game.resolve(choice)));
        if (objection) return { line, choice, objection };
        yield choice;
      }
    } else {
      const { subject, wanted } = instruction;
      const found = ANSWERS[subject](game.view(), narrate(game));
      const fits = (answer: string): boolean =>
        subject === "text"
          ? answer.includes(wanted)
          : answer.toLowerCase() === wanted.toLowerCase();
      if (!found.some(fits)) return { line, subject, wanted, found };
    }
  }
  return undefined;
}
