import type { Playthrough } from "../playthrough";
import { refusalOf, type Objection } from "../refusal";
import { foundInstead, type Expectation } from "./expectation";
import type { Script } from "./parse-script";
import type { Narrator } from "./subjects";

/** A script ends early when a choice is refused or an expectation does not hold. */
export type Failure = { readonly line: number } & (
  | { readonly choice: string; readonly objection: Objection }
  | (Expectation & { readonly found: readonly string[] })
);

export interface PlayedChoice {
  readonly line: number;
  readonly turn: number;
  /** The key or id, as the script has it. */
  readonly choice: string;
}

/** Yields each choice once it is played, and returns what ended the script early, if anything. */
export function* runScript(
  { instructions }: Pick<Script, "instructions">,
  game: Playthrough,
  narrate: Narrator,
): Generator<PlayedChoice, Failure | undefined> {
  for (const instruction of instructions) {
    if ("choice" in instruction) {
      const { line, choice, times } = instruction;
      for (let count = 0; count < times; count++) {
        const { turn } = game.view();
        const objection = refusalOf(() => game.step(game.resolve(choice)));
        if (objection) return { line, choice, objection };
        yield { line, turn, choice };
      }
    } else {
      const found = foundInstead(instruction, game, narrate);
      if (found) return { ...instruction, found };
    }
  }
  return undefined;
}

/** Plays a script as far as it goes, and returns what ended it early, if anything. */
export function finishScript(...args: Parameters<typeof runScript>): Failure | undefined {
  const turns = runScript(...args);
  for (;;) {
    const step = turns.next();
    if (step.done) return step.value;
  }
}
