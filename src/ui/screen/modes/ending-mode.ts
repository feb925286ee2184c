import type { Size } from "../../../engine/geometry";
import { directionOfKey } from "../../../playthrough/choices";
import { ACTION_KEYS } from "../../../playthrough/keys";
import { endingText, type WorldsFormatter } from "../../wording/records/summary";
import type { Button, Scene } from "../scene";
import type { Next } from "./mode";
import { messagesPage } from "./pages";
import { FOOTER, PlayMode } from "./play-mode";
import { enter, HOME } from "./stage";

const NEXT_LESSON: Button = { key: "n", label: "next lesson" };

/** The screen has no room for a row each, and with the mouse on, its text cannot be selected. */
const inBrief: WorldsFormatter = (worlds) => [
  worlds.map(({ name, marks }) => `${name} ${marks}`).join(" | "),
  "o is unhurt, a digit hearts lost. Quit to have these lines printed for pasting.",
];

/** The summary. The commands still work, so that one can look at what went wrong. */
export class EndingMode extends PlayMode {
  private known: readonly string[] | undefined;

  override scene(): Scene {
    const { game, keymap } = this.stage;
    const commands = (["z", "m", "q"] as const).map((key) => ({
      key: keymap.show(key),
      label: FOOTER[key],
    }));
    return {
      game,
      log: game.log,
      // The turns that lost the game are told in their place.
      hidesMessages: game.view().outcome === "lost",
      notice: [...this.text, ...this.notice],
      footer: [...this.offers, { ...HOME, label: "other games" }, ...commands],
    };
  }

  override confirms(key: string): boolean {
    return key === "enter" || this.isRetry(key) || this.isNextLesson(key);
  }

  override press(pressed: string, window: Size): Next {
    const { stage } = this;
    if (this.isNextLesson(pressed)) return stage.playNext();
    // A small window cuts the ending's first lines.
    if (stage.keymap.meaning(pressed) === "m") return messagesPage(stage, this, ["", ...this.text]);
    if (pressed === "enter")
      return this.isPuzzle && this.offersNext ? stage.playNext() : stage.playAgain();
    return this.isRetry(pressed) ? stage.playAgain() : super.press(pressed, window);
  }

  override hover(): Next {
    return this;
  }

  private get text(): readonly string[] {
    const { game } = this.stage;
    return (this.known ??= endingText(game.view(), game, inBrief));
  }

  private get offers(): Button[] {
    if (!this.isPuzzle)
      return [...(this.isNextLesson(NEXT_LESSON.key) ? [NEXT_LESSON] : []), enter("play again")];
    const retry = { key: this.stage.keymap.show(ACTION_KEYS.reset), label: "try again" };
    return this.offersNext ? [enter("next puzzle"), retry] : [enter(retry.label)];
  }

  private get isPuzzle(): boolean {
    return this.stage.game.plan.par !== undefined;
  }

  private get offersNext(): boolean {
    return this.stage.hasNext && this.stage.game.view().outcome === "won";
  }

  /** A direction means nothing now, but any other binding of the key keeps its meaning. */
  private isNextLesson(key: string): boolean {
    const meaning = this.stage.keymap.meaning(key);
    const isFree = meaning === undefined || directionOfKey(meaning) !== undefined;
    return key === NEXT_LESSON.key && isFree && this.offersNext && !this.isPuzzle;
  }

  private isRetry(key: string): boolean {
    return this.isPuzzle && this.stage.keymap.meaning(key) === ACTION_KEYS.reset;
  }
}
