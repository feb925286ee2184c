import type { GameEvent } from "../../game/events";
import type { Fault } from "../../support/input-error";
import { printable } from "../../support/user-text";
import type { Playthrough } from "../playthrough";
import { refusalOf } from "../refusal";
import type { View } from "../view";
import type { Script, Subject } from "./parse-script";

type Narrator = (events: readonly GameEvent[]) => readonly string[];

/** What a script can ask about. An expectation holds if one of the answers fits. */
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
  narrate: Narrator,
): Generator<string, Fault | undefined> {
  for (const instruction of instructions) {
    const { line } = instruction;
    if ("choice" in instruction) {
      const { choice, times } = instruction;
      for (let count = 0; count < times; count++) {
        const reason = refusalOf(() => game.step(game.resolve(choice)));
        if (reason) {
          const wanted = `"${printable(choice)}" to be played on turn ${game.view().turn}`;
          return { line, message: `expected ${wanted}, found it refused: ${reason}` };
        }
        yield choice;
      }
    } else {
      const { subject, wanted } = instruction;
      const found = ANSWERS[subject](game.view(), narrate(game.events));
      const fits = (answer: string): boolean =>
        subject === "text"
          ? answer.includes(wanted)
          : answer.toLowerCase() === wanted.toLowerCase();
      if (!found.some(fits)) {
        const answer = found.join(subject === "text" ? " " : ", ") || "none";
        return { line, message: `expected ${subject} ${printable(wanted)}, found ${answer}` };
      }
    }
  }
  return undefined;
}
