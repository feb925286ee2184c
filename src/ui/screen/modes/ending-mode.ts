import type { Review } from "../../../bot/review";
import type { Size } from "../../../engine/geometry";
import { directionOfKey } from "../../../playthrough/choices";
import { ACTION_KEYS } from "../../../playthrough/keys";
import { reviewOffer, reviewSummary, TRY_AGAIN } from "../../wording/records/review";
import { endingText, type WorldsFormatter } from "../../wording/records/summary";
import type { Button, Scene } from "../scene";
import { commandButton, enterButton, HOME } from "./buttons";
import type { Mode, NextMode } from "./mode";
import { messagesPage } from "./pages";
import { PlayMode } from "./play-mode";
import { ReviewMode, tryAgain } from "./review-mode";
import { think } from "./thinking-mode";
import { questEnding, type QuestEnding } from "../../wording/quest/ending";
import { EndingCover } from "../layout/quest/ending-cover";
import { SHORTCUTS } from "../keys/keymap";

const NEXT_LESSON: Button = { key: "n", label: "next lesson" };

/**
 * Puts a run's worlds on one line, for lack of room. It points to the lines printed on quitting,
 * because text cannot be selected while the game has the mouse.
 */
const worldsOnOneLine =
  (canQuit: boolean): WorldsFormatter =>
  (worlds) => [
    worlds.map(({ name, marks }) => `${name} ${marks}`).join(" | "),
    `o is unhurt, a digit hearts lost.${canQuit ? " Quit to have these lines printed for pasting." : ""}`,
  ];

/**
 * Shows the summary of a finished game. The commands still work, so that the player can look at
 * what went wrong.
 */
export class EndingMode extends PlayMode {
  private cachedText: readonly string[] | undefined;
  private cachedEnding: QuestEnding | undefined;

  constructor(
    private readonly review: Review | undefined,
    ...playMode: ConstructorParameters<typeof PlayMode>
  ) {
    super(...playMode);
  }

  override get hasBackgroundWork(): boolean {
    return super.hasBackgroundWork || this.review?.task.isDone === false;
  }

  override doBackgroundWork(): NextMode {
    if (this.review?.task.isDone !== false) return super.doBackgroundWork();
    this.review.task.advance(1);
    return this;
  }

  override scene(): Scene {
    const { game, keymap } = this.context;
    const build = game.plan.level?.quest ? [SHORTCUTS.build] : [];
    const commands = ([...build, "z", "m", "q"] as const).map((key) => commandButton(keymap, key));
    const scene = {
      game,
      log: game.log,
      // After a loss, the ending text tells the last turns in place of the messages.
      hidesMessages: game.view().outcome === "lost",
      notice: [...this.text, ...this.reviewText, ...this.notice],
      choices: this.reviewOffers,
      footer: [...this.offers, { ...HOME, label: "other games" }, ...commands],
    };
    if (!game.plan.level?.quest) return scene;
    // Showing the best turn replays its room, which must not hold up the last turn's motion.
    const ending = (): QuestEnding => (this.cachedEnding ??= questEnding(game.view(), game));
    return { ...scene, cover: new EndingCover(ending, scene, this.context.glyphs) };
  }

  override confirms(key: string): boolean {
    return key === "enter" || this.isRetry(key) || this.isNextLesson(key);
  }

  override press(pressed: string, window: Size): NextMode {
    const { context, review } = this;
    if (this.isNextLesson(pressed)) return context.playNext();
    // The message page repeats the ending text, because a small window cuts off its first lines.
    if (context.keymap.meaning(pressed) === "m")
      return messagesPage(context, this, ["", ...this.text, ...this.reviewText]);
    const key = context.keymap.meaning(pressed);
    if (review && (key === "t" || key === "o")) {
      const answer = (): NextMode => this.openReview(review, key) ?? super.press(pressed, window);
      return think(context, { key, task: review.task, answer });
    }
    if (pressed === "enter")
      return this.isPuzzle && this.offersNext ? context.playNext() : context.playAgain();
    return this.isRetry(pressed) ? context.playAgain() : super.press(pressed, window);
  }

  /** There is no choice left to preview, and the pointer must not take the summary away. */
  protected override pointingAt(): Mode {
    return this;
  }

  private get text(): readonly string[] {
    const { game, hasShell = true } = this.context;
    return (this.cachedText ??= endingText(game.view(), game, worldsOnOneLine(hasShell), hasShell));
  }

  private get reviewText(): string[] {
    const { review } = this;
    return review?.task.isDone && review.hearts.length > 0 ? [reviewSummary(review)] : [];
  }

  /** Travel and the hint have nothing left to do, so the review takes their keys and needs none. */
  private get reviewOffers(): Button[] {
    const { show } = this.context.keymap;
    const { review } = this;
    if (!review || this.reviewText.length === 0) return [];
    return [
      ...(review.lastSavable ? [{ key: show("t"), label: TRY_AGAIN }] : []),
      { key: show("o"), label: reviewOffer(review) },
    ];
  }

  private openReview(review: Review, key: string): Mode | undefined {
    const heart = review.lastSavable ?? review.hearts.at(-1);
    if (!heart) return undefined;
    const context = { review, preferences: this.context, back: this };
    return key === "t" && heart.rescue
      ? tryAgain(context, heart, this)
      : new ReviewMode(context, heart);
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
