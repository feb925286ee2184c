import type { Size } from "../../../engine/geometry";
import { directionOfKey } from "../../../playthrough/choices";
import { ACTION_KEYS } from "../../../playthrough/keys";
import { endingText, type WorldsFormatter } from "../../wording/records/summary";
import type { Button, Scene } from "../scene";
import type { NextMode } from "./mode";
import { messagesPage } from "./pages";
import { FOOTER, PlayMode } from "./play-mode";
import { enterButton, HOME } from "./game-context";

const NEXT_LESSON: Button = { key: "n", label: "next lesson" };

/**
 * Puts a run's worlds on one line, for lack of room. It points to the lines printed on quitting,
 * because text cannot be selected while the game has the mouse.
 */
const worldsOnOneLine: WorldsFormatter = (worlds) => [
  worlds.map(({ name, marks }) => `${name} ${marks}`).join(" | "),
  "o is unhurt, a digit hearts lost. Quit to have these lines printed for pasting.",
];

/**
 * Shows the summary of a finished game. The commands still work, so that the player can look at
 * what went wrong.
 */
export class EndingMode extends PlayMode {
  private cachedText: readonly string[] | undefined;

  override scene(): Scene {
    const { game, keymap } = this.context;
    const commands = (["z", "m", "q"] as const).map((key) => ({
      key: keymap.show(key),
      label: FOOTER[key],
    }));
    return {
      game,
      log: game.log,
      // After a loss, the ending text tells the last turns in place of the messages.
      hidesMessages: game.view().outcome === "lost",
      notice: [...this.text, ...this.notice],
      footer: [...this.offers, { ...HOME, label: "other games" }, ...commands],
    };
  }

  override confirms(key: string): boolean {
    return key === "enter" || this.isRetry(key) || this.isNextLesson(key);
  }

  override press(pressed: string, window: Size): NextMode {
    const { context } = this;
    if (this.isNextLesson(pressed)) return context.playNext();
    // The message page repeats the ending text, because a small window cuts off its first lines.
    if (context.keymap.meaning(pressed) === "m")
      return messagesPage(context, this, ["", ...this.text]);
    if (pressed === "enter")
      return this.isPuzzle && this.offersNext ? context.playNext() : context.playAgain();
    return this.isRetry(pressed) ? context.playAgain() : super.press(pressed, window);
  }

  override hover(): NextMode {
    return this;
  }

  private get text(): readonly string[] {
    const { game } = this.context;
    return (this.cachedText ??= endingText(game.view(), game, worldsOnOneLine));
  }

  private get offers(): Button[] {
    if (!this.isPuzzle)
      return [
        ...(this.isNextLesson(NEXT_LESSON.key) ? [NEXT_LESSON] : []),
        enterButton("play again"),
      ];
    const retry = { key: this.context.keymap.show(ACTION_KEYS.reset), label: "try again" };
    return this.offersNext ? [enterButton("next puzzle"), retry] : [enterButton(retry.label)];
  }

  private get isPuzzle(): boolean {
    return this.context.game.plan.par !== undefined;
  }

  private get offersNext(): boolean {
    return this.context.hasNext && this.context.game.view().outcome === "won";
  }

  /**
   * Whether a key starts the next lesson. Its key is free if it is a direction, since Mario can no
   * longer move, but any other binding wins.
   */
  private isNextLesson(key: string): boolean {
    const meaning = this.context.keymap.meaning(key);
    const isFree = meaning === undefined || directionOfKey(meaning) !== undefined;
    return key === NEXT_LESSON.key && isFree && this.offersNext && !this.isPuzzle;
  }

  private isRetry(key: string): boolean {
    return this.isPuzzle && this.context.keymap.meaning(key) === ACTION_KEYS.reset;
  }
}
