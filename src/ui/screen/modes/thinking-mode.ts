import type { Point, Size } from "../../../engine/geometry";
import type { Task } from "../../../support/task";
import type { MenuScene, Scene } from "../scene";
import type { GameContext } from "./game-context";
import type { Mode, NextMode } from "./mode";

const THINKING = "Thinking...";

/** Something that the player has asked for, and that may take a while to work out. */
interface Request<T> {
  /** The usual key that asked for it. To press that again only goes on waiting. */
  readonly key: string;
  readonly task: Task<T>;
  answer(result: T): NextMode;
}

/** Answers at once if one step of the task is enough, and else once the rest has been done. */
export const think = <T>(context: GameContext, request: Request<T>): NextMode =>
  request.task.advance(1)
    ? request.answer(request.task.finish())
    : new ThinkingMode(context, request);

/** Shows the game while a task is worked on. Any other key gives up on it, and does its usual job. */
class ThinkingMode<T> implements Mode {
  readonly hasBackgroundWork = true;
  readonly distinguishesShift = true;
  private readonly shown: Mode;

  constructor(
    private readonly context: GameContext,
    private readonly request: Request<T>,
  ) {
    this.shown = context.idleMode(THINKING);
  }

  scene(): Scene | MenuScene {
    return this.shown.scene();
  }

  doBackgroundWork(): NextMode {
    const { request } = this;
    return request.task.advance(1) ? request.answer(request.task.finish()) : this;
  }

  confirms(key: string): boolean {
    return this.shown.confirms?.(key) ?? false;
  }

  press(key: string, window: Size): NextMode {
    const { context, request } = this;
    if (context.keymap.meaning(key) === request.key) return this;
    return context.idleMode().press(key, window);
  }

  click(tile: Point): NextMode {
    return this.context.idleMode().click?.(tile) ?? this;
  }
}
