import { Ground } from "../../engine/ground";
import type { GroundFacts } from "../appearance";
import type { Nature } from "../content/kind";
import type { GameActor, Kingdom, Traits } from "../kingdom";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

/** Shows its text when Mario steps on it. Enemies keep off, so a sign can serve as a door. */
export class Sign extends Ground<Kingdom> {
  static readonly nature: Nature = {
    kind: "sign",
    glyph: "?",
    name: "sign",
    tone: "friend",
    capabilities: [Status.Inscribed],
  };

  constructor(
    traits: Traits,
    private readonly text = "",
  ) {
    super(traits);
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
