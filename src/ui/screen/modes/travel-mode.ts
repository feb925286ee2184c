import type { Point } from "../../../engine/geometry";
import { Refusal } from "../../../playthrough/refusal";
import { BRISK } from "../../../playthrough/travel/manners";
import { Travel } from "../../../playthrough/travel/travel";
import { haltText } from "../../wording/journeys";
import { starring } from "../../wording/names";
import { objectionText } from "../../wording/refusals";
import type { Scene } from "../scene";
import type { Mode, Next } from "./mode";
import type { Stage } from "./stage";

const STEP_MS = 25;

export function startTravel(stage: Stage, targets: () => readonly Point[]): Next {
  try {
    return new TravelMode(stage, new Travel(stage.game, targets(), BRISK)).tick();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return stage.atRest(objectionText(error.objection, stage.game));
  }
}

class TravelMode implements Mode {
  readonly delay: number;
  private readonly start: number;

  constructor(
    private readonly stage: Stage,
    private readonly travel: Travel,
  ) {
    this.delay = stage.isAnimated ? STEP_MS : 0;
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
    const { game } = this.stage;
    const halt = this.travel.step();
    if (!halt) return this;
    return this.stage.atRest(game.isOver ? undefined : haltText(halt, game.view()), this.start);
  }

  press(): Next {
    return this.stage.atRest(starring("Mario stops.", this.stage.game.content), this.start);
  }

  click(): Next {
    return this.press();
  }
}
