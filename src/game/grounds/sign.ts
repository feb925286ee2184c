import { Ground } from "../../engine/ground";
import type { Appearance, GroundFacts } from "../appearance";
import type { GameActor, Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import { Status } from "../status";

/** Shows its text when Mario steps on it. Enemies keep off, so a sign can serve as a door. */
export class Sign extends Ground<Kingdom> {
  readonly kind = "sign";
  protected override readonly capabilities = [Status.Inscribed];
  readonly appearance: Appearance = {
    glyph: "?",
    name: "sign",
    tone: "friend",
    about: "step on it to read it",
  };

  constructor(private readonly text = "") {
    super();
  }

  canActorEnter(actor: GameActor): boolean {
    return !actor.hasCapability(Status.Hostile);
  }

  override onEnter(_actor: GameActor, world: MarioWorld): void {
    world.report({ type: "read", text: this.text });
  }

  override facts(): GroundFacts {
    return { text: this.text };
  }
}
