import type { Advice } from "../../../bot/reasons";
import { hintFor } from "../../wording/choices/hints";
import type { Scene } from "../scene";
import { BACK, type Adviser, type GameContext } from "./game-context";
import type { Mode, NextMode } from "./mode";

/** Waits for a hint that is being worked out elsewhere. Any key calls it off. */
export class HintMode implements Mode {
  readonly delay = 20;
  readonly takesEveryKey = true;
  private readonly search = new AbortController();
  private answer: { readonly advice?: Advice } | undefined;

  constructor(
    private readonly context: GameContext,
    adviser: Adviser,
  ) {
    adviser(context.game, this.search.signal).then(
      (advice) => (this.answer = { advice }),
      // A slow hint is better than none, so without advice it is worked out here.
      () => (this.answer = {}),
    );
  }

  scene(): Scene {
    const { game } = this.context;
    return { game, log: game.log, notice: ["Thinking..."], footer: [BACK] };
  }

  tick(): NextMode {
    const { answer, context } = this;
    if (!answer) return this;
    return context.idleMode(hintFor(context.game, context.keymap.show, answer.advice).text);
  }

  confirms(): boolean {
    return true;
  }

  press(): NextMode {
    this.search.abort();
    return this.context.idleMode();
  }
}
