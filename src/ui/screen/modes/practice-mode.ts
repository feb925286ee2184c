import type { Size } from "../../../engine/geometry";
import { Attempt, type Practice } from "../../../playthrough/practice";
import { practiceText } from "../../wording/records/review";
import type { Scene } from "../scene";
import { commandButton, enterButton } from "./buttons";
import { createContext, type Preferences } from "./create-context";
import { CursorMode } from "./cursor-mode";
import type { GameContext } from "./game-context";
import type { Mode, NextMode } from "./mode";
import { PlayMode, type Pointer } from "./play-mode";
import { orPick } from "./pick-mode";

/** The ways out of a practice. */
export interface PracticeExits {
  /** The mode that the player comes back to. */
  readonly back: Mode;
  /** If this is given, the hint's key shows a line that works. */
  readonly showLine?: ((from: Mode) => Mode) | undefined;
}

/** Returns the first mode of a practice. */
export function openPractice(game: Practice, preferences: Preferences, exits: PracticeExits): Mode {
  const context: GameContext = createContext(game, preferences, {
    idleMode: (notice, fadeUntilTurn) =>
      orPick(
        new PracticeMode({ game, ...exits }, context, notice ? [notice] : [], fadeUntilTurn),
        context,
      ),
    home: () =>
      context.idleMode(`The menu opens outside a practice. ${context.keymap.show("q")} leaves it.`),
  });
  return context.idleMode();
}

/** Opens the look command on a game that is only being watched. It leads back to the mode `back`. */
export const lookAt = (game: Practice, preferences: Preferences, back: Mode): Mode =>
  game.view().pick
    ? back
    : new CursorMode(createContext(game, preferences, { idleMode: () => back }), "watch");

/** Waits for the turn's choice in a practice, and says how the practice stands. */
class PracticeMode extends PlayMode {
  constructor(
    private readonly practice: PracticeExits & { readonly game: Practice },
    ...playMode: ConstructorParameters<typeof PlayMode>
  ) {
    super(...playMode);
  }

  override scene(): Scene {
    const scene = super.scene();
    const { game, showLine } = this.practice;
    const { keymap } = this.context;
    const onEnter = this.hasWorked ? "done" : "try again";
    return {
      ...scene,
      notice: [...(scene.notice ?? []), practiceText(game)],
      footer: [
        this.isSettled ? enterButton(onEnter) : commandButton(keymap, "?"),
        commandButton(keymap, "x"),
        commandButton(keymap, "o", showLine && "show the line"),
        commandButton(keymap, "z"),
        commandButton(keymap, "q", "leave practice"),
      ],
    };
  }

  override confirms(key: string): boolean {
    return key === "enter" || this.context.keymap.meaning(key) === "q" || super.confirms(key);
  }

  override press(pressed: string, window: Size): NextMode {
    const { game, back, showLine } = this.practice;
    const key = this.context.keymap.meaning(pressed);
    if (key === "q") return back;
    if (key === "o" && showLine) return showLine(this);
    if (pressed !== "enter" || !this.isSettled || this.preview) return super.press(pressed, window);
    if (this.hasWorked) return back;
    game.undo(Infinity);
    return this.context.idleMode(undefined, Infinity);
  }

  protected override pointingAt(pointer: Pointer): Mode {
    return new PracticeMode(this.practice, this.context, this.notice, this.fadeUntilTurn, pointer);
  }

  private get isSettled(): boolean {
    const { game } = this.practice;
    return game instanceof Attempt
      ? game.verdict !== undefined
      : game.isOver && game.turnsTried > 0;
  }

  private get hasWorked(): boolean {
    const { game } = this.practice;
    return game instanceof Attempt && game.verdict?.result === "worked";
  }
}
