import { Actor } from "../../engine/actor";
import type { MenuAction } from "../actions/menu-action";
import { VictoryAction } from "../actions/victory-action";
import type { Nature } from "../content/kind";
import type { Kingdom, Traits } from "../kingdom";
import type { Speaker } from "../roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

export class PrincessPeach extends Actor<Kingdom> implements Speaker {
  static readonly nature: Nature = {
    kind: "peach",
    glyph: "P",
    name: "Princess Peach",
    pronoun: "she",
    tone: "friend",
    lines: [
      "I tried a hairpin. It takes the real key.",
      "Do not stand in the fire, Mario!",
      "For once, you have the right castle.",
    ],
    capabilities: [Status.Captive],
  };

  constructor(traits: Traits) {
    super(traits, 0);
  }

  override allowableActions({ mario, plan }: MarioWorld): MenuAction[] {
    const isGoal = plan.goal.destination === Status.Captive;
    return isGoal && mario.hasCapability(Status.UnlocksHandcuffs) ? [new VictoryAction(this)] : [];
  }

  lines(): readonly string[] {
    return this.appearance.lines ?? [];
  }
}
