import type { LostHeart, Rescue, Review } from "../../../bot/review";
import { directionOfKey } from "../../../playthrough/choices";
import type { Attempt } from "../../../playthrough/practice";
import { heartText, lineSteps, practiceText, TRY_AGAIN } from "../../wording/records/review";
import type { Keymap } from "../keys/keymap";
import type { Button, Scene } from "../scene";
import { BACK, commandButton, enterButton } from "./buttons";
import type { Preferences } from "./create-context";
import { QUIT, type Mode, type NextMode } from "./mode";
import { lookAt, openPractice } from "./practice-mode";

/** A finished review, and what the modes that show it share. */
export interface ReviewContext {
  readonly review: Review;
  readonly preferences: Preferences;
  /** Where Esc leads from the list of hearts. */
  readonly back: NextMode;
}

const keymapOf = ({ review, preferences }: ReviewContext): Keymap =>
  preferences.keymap.forEdition(review.past.plan.content.edition);

/** Gives -1 for a key that points left and 1 for one that points right, or else 0. */
function sideOf(pressed: string, keymap: Keymap): number {
  const direction = directionOfKey(keymap.meaning(pressed) ?? "");
  return Number(direction === "e") - Number(direction === "w");
}

/** Starts practice on a heart, which leads back to the mode `back`. */
export function tryAgain(context: ReviewContext, heart: LostHeart, back: Mode): Mode {
  const { rescue } = heart;
  const showLine = rescue && ((from: Mode): Mode => new LineMode(context, heart, rescue, from));
  return openPractice(context.review.attempt(heart), context.preferences, { back, showLine });
}

/** Shows the lost hearts one at a time, each on the board from which it could have been saved. */
export class ReviewMode implements Mode {
  private readonly game: Attempt;

  constructor(
    private readonly context: ReviewContext,
    private readonly heart: LostHeart,
    private readonly notice: readonly string[] = [],
  ) {
    this.game = context.review.attempt(heart);
  }

  scene(): Scene {
    const { game, heart, context } = this;
    const { hearts } = context.review;
    const keymap = keymapOf(context);
    const onlyIf = (holds: unknown, button: Button): Button[] => (holds ? [button] : []);
    return {
      game,
      log: game.log,
      hidesMessages: true,
      hidesMenu: true,
      notice: [...this.notice, ...heartText(heart, context.review)],
      choices: [
        ...onlyIf(this.mayBeSaved, enterButton(TRY_AGAIN)),
        ...onlyIf(heart.rescue, commandButton(keymap, "o", "show the line")),
      ],
      footer: [
        ...onlyIf(heart !== hearts[0], { key: "Left", label: "earlier heart", presses: ["pad-4"] }),
        ...onlyIf(heart !== hearts.at(-1), {
          key: "Right",
          label: "later heart",
          presses: ["pad-6"],
        }),
        commandButton(keymap, "x"),
        context.back === QUIT ? commandButton(keymap, "q") : BACK,
      ],
    };
  }

  confirms(key: string): boolean {
    return sideOf(key, keymapOf(this.context)) === 0;
  }

  press(pressed: string): NextMode {
    const { context, heart } = this;
    const { hearts } = context.review;
    const keymap = keymapOf(context);
    const key = keymap.meaning(pressed);
    if (pressed === "escape" || key === "q") return context.back;
    if (pressed === "enter" && this.mayBeSaved) return tryAgain(context, heart, this);
    if (key === "o" && heart.rescue) return new LineMode(context, heart, heart.rescue, this);
    if (key === "x") return lookAt(this.game, context.preferences, this);
    const next = hearts[hearts.indexOf(heart) + sideOf(pressed, keymap)];
    return next && next !== heart ? new ReviewMode(context, next) : this;
  }

  private get mayBeSaved(): boolean {
    return this.heart.rescue !== undefined || this.heart.gaveUp;
  }
}

/** Lists the line that saves a heart, and plays it on the board a turn at a time. */
class LineMode implements Mode {
  private readonly game: Attempt;
  private readonly steps: readonly string[];

  constructor(
    private readonly context: ReviewContext,
    heart: LostHeart,
    private readonly rescue: Rescue,
    private readonly back: Mode,
  ) {
    this.game = context.review.attempt(heart);
    this.steps = lineSteps(rescue, keymapOf(context).show);
  }

  scene(): Scene {
    const { game, steps } = this;
    const listed = steps.map((step, index) => `${index === game.turnsTried ? ">" : "-"} ${step}`);
    return {
      game,
      log: game.log,
      hidesMessages: true,
      hidesMenu: true,
      notice: [...listed, ...(game.verdict ? [practiceText(game)] : [])],
      footer: [
        { key: "Right", label: "play the next turn", presses: ["pad-6"] },
        { key: "Left", label: "take it back", presses: ["pad-4"] },
        commandButton(keymapOf(this.context), "x"),
        BACK,
      ],
    };
  }

  confirms(key: string): boolean {
    return key === "escape";
  }

  press(pressed: string): NextMode {
    const { game, rescue, context } = this;
    const keymap = keymapOf(context);
    const key = keymap.meaning(pressed);
    if (pressed === "escape" || key === "q" || key === "o") return this.back;
    if (key === "x") return lookAt(game, context.preferences, this);
    const side = pressed === " " || pressed === "enter" ? 1 : sideOf(pressed, keymap);
    const next = rescue.line[game.turnsTried];
    if (side > 0 && next !== undefined) game.step(next);
    if (side < 0 && game.turnsTried > 0) game.undo();
    return this;
  }
}
