import { Refusal } from "../../../playthrough/refusal";
import { travelTo, type Journey } from "../../../playthrough/travel/journeys";
import { BRISK } from "../../../playthrough/travel/travel-styles";
import type { StopReason } from "../../../playthrough/travel/travel";
import { haltText } from "../../wording/choices/journeys";
import { starring } from "../../wording/names";
import { objectionText } from "../../wording/choices/refusals";
import { SHORTCUTS } from "../keys/keymap";
import type { Scene } from "../scene";
import { play } from "./harm-mode";
import type { Mode, Next } from "./mode";
import type { Stage } from "./stage";

const STEP_MS = 25;

export const startTravel = (stage: Stage, where: string): Next =>
  setOut(stage, travelTo(stage.game, where, BRISK, true));

export function setOut(stage: Stage, journey: Journey): Next {
  try {
    return new TravelMode(stage, journey).tick();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return stage.atRest(objectionText(error.objection, stage.game));
  }
}

/** Plays a journey's turns one by one, so that they can be watched and stopped. */
class TravelMode implements Mode {
  readonly delay: number;
  private readonly start: number;

  constructor(
    private readonly stage: Stage,
    private readonly journey: Journey,
  ) {
    this.delay = stage.settings.animation ? STEP_MS : 0;
    this.start = stage.game.turnsPlayed;
  }

  scene(): Scene {
    const { game } = this.stage;
    return {
      game,
      log: game.log,
      newsAfter: this.start,
      footer: [{ key: "Any key", label: "stops", presses: ["escape"] }],
    };
  }

  tick(): Next {
    const { done, value } = this.journey.next();
    if (done && value.why === "leaving-items") return play(this.stage, value.step.id);
    return done ? this.stage.atRest(this.report(value), this.start) : this;
  }

  /** A quick second press of the key that repeats a travel does not call it off. */
  press(key: string): Next {
    return this.stage.keymap.meaning(key) === SHORTCUTS.repeat ? this : this.click();
  }

  click(): Next {
    return this.stage.atRest(starring("Mario stops.", this.stage.game.content), this.start);
  }

  /** The footer has no room for the shortcuts, so each is named where it is of use. */
  private report(halt: StopReason): string | undefined {
    const { game, keymap } = this.stage;
    const again = `Press ${keymap.show(SHORTCUTS.repeat)}`;
    const text = haltText(halt, game.view(), again);
    if (game.isOver) return text;
    if (halt.why === "collected" && game.lastTrip?.within === undefined)
      return `${again} for the next coin.`;
    const canFill = halt.why === "arrived" && game.choices().includes("fill");
    const fill = `Press ${keymap.show(SHORTCUTS["fill-up"])} to fill the bottle to the brim.`;
    return canFill ? `${text ?? ""} ${fill}` : text;
  }
}
