import { Ground } from "../../engine/ground";
import type { GroundFacts } from "../ground-facts";
import type { KindInfo } from "../content/kind";
import { Status } from "../status";
import type { Config, GameActor, MarioTypes } from "../types";
import type { MarioWorld } from "../world/mario-world";

export const SIGN: KindInfo = {
  id: "sign",
  glyph: "?",
  name: "sign",
  tone: "friend",
  capabilities: [Status.NeedsText],
};

/** Shows its text when Mario steps on it. Enemies keep off it, so a sign can serve as a door. */
export class Sign extends Ground<MarioTypes> {
  constructor(
    config: Config,
    private readonly text = "",
  ) {
    super(config);
  }

  canActorEnter(actor: GameActor): boolean {
    return !actor.hasCapability(Status.Hostile);
  }

  override onEnter(actor: GameActor, world: MarioWorld): void {
    if (actor === world.mario) world.report({ type: "read", text: this.text });
  }

  override facts(): GroundFacts {
    return { text: this.text };
  }
}
