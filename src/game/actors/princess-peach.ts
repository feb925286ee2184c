import { Actor } from "../../engine/actor";
import type { Behavior } from "../../engine/behavior";
import type { Direction } from "../../engine/geometry";
import type { MenuAction } from "../actions/menu-action";
import { VictoryAction } from "../actions/victory-action";
import type { KindInfo } from "../content/kind";
import type { Pose } from "../pose";
import type { Speaker } from "../roles";
import { Status } from "../status";
import type { Config, MarioTypes } from "../types";
import type { MarioWorld } from "../world/mario-world";

export const PEACH: KindInfo = {
  id: "peach",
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

/** Waits for Mario to bring the key to her handcuffs. She cannot be attacked. */
export class PrincessPeach extends Actor<MarioTypes> implements Speaker {
  constructor(config: Config & { readonly behaviors?: readonly Behavior<MarioTypes>[] }) {
    super(config, 0, config.behaviors);
  }

  override allowableActions(world: MarioWorld, direction: Direction): MenuAction[];
  override allowableActions({ mario, plan }: MarioWorld): MenuAction[] {
    const isGoal = plan.goal.destination === Status.Captive;
    return isGoal && mario.hasCapability(Status.UnlocksHandcuffs) ? [new VictoryAction(this)] : [];
  }

  pose(): Pose {
    return { state: "captive" };
  }

  lines(): readonly string[] {
    return this.appearance.lines ?? [];
  }
}
