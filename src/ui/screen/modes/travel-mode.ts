import { Refusal } from "../../../playthrough/refusal";
import { travelTo, type Journey } from "../../../playthrough/travel/journeys";
import { BRISK } from "../../../playthrough/travel/travel-styles";
import type { StopReason } from "../../../playthrough/travel/travel";
import { haltText } from "../../wording/choices/travel";
import { withHeroName } from "../../wording/names";
import { objectionText } from "../../wording/choices/refusals";
import { SHORTCUTS } from "../keys/keymap";
import type { Scene } from "../scene";
import { ANY_KEY } from "./buttons";
import { play } from "./harm-mode";
import type { Mode, NextMode } from "./mode";
import type { GameContext } from "./game-context";
import { promptsOf } from "./prompts";

const STEP_MS = 25;

export const startTravel = (context: GameContext, where: string): NextMode =>
  startJourney(context, travelTo(context.game, where, BRISK, true));

export function startJourney(context: GameContext, journey: Journey): NextMode {
  try {
    return new TravelMode(context, journey).tick();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return context.idleMode(objectionText(error.objection, context.game));
  }
}

/** Plays a journey's turns one by one, so that they can be watched and stopped. */
class TravelMode implements Mode {
  readonly takesEveryKey = true;
  readonly delay: number;
  private readonly start: number;

  constructor(
    private readonly context: GameContext,
    private readonly journey: Journey,
  ) {
    this.delay = context.settings.animation ? STEP_MS : 0;
    this.start = context.game.stepsPlayed;
  }

  scene(): Scene {
    const { game } = this.context;
    return {
      game,
      log: game.log,
      fadeUntilTurn: this.start,
      footer: [{ key: ANY_KEY, label: "stops", presses: ["escape"] }],
    };
  }

  tick(): NextMode {
    const { done, value } = this.journey.next();
    if (done && value.why === "leaving-items") return play(this.context, value.step.id);
    return done ? this.context.idleMode(this.report(value), this.start) : this;
  }

  /** A quick second press of the key that repeats a travel does not call it off. */
  press(key: string): NextMode {
    return this.context.keymap.meaning(key) === SHORTCUTS.repeat ? this : this.click();
  }

  click(): NextMode {
    return this.context.idleMode(
      withHeroName("Mario stops.", this.context.game.content),
      this.start,
    );
  }

  /**
   * Says why the travel ended. The footer has no room for the shortcuts, so this names each one
   * when it is useful.
   */
  private report(halt: StopReason): string | undefined {
    const { game } = this.context;
    const { jump, nextCoin, fillUp } = promptsOf(this.context);
    const text = haltText(halt, game.view(), jump);
    if (game.isOver) return text;
    if (halt.why === "collected" && game.lastTrip?.within === undefined) return nextCoin;
    const canFill = halt.why === "arrived" && game.choices().includes("fill");
    return canFill && fillUp ? `${text ?? ""} ${fillUp}` : text;
  }
}
