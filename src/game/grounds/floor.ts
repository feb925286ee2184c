import { Ground } from "../../engine/ground";
import type { Appearance } from "../appearance";
import type { GameActor, Kingdom } from "../kingdom";
import { Status } from "../status";

export class Floor extends Ground<Kingdom> {
  readonly kind = "floor";
  protected override readonly capabilities = [Status.Home];
  readonly appearance: Appearance = {
    glyph: "_",
    name: "floor",
    tone: "wood",
    about: "no enemy enters",
  };

  canActorEnter(actor: GameActor): boolean {
    return !actor.hasCapability(Status.Hostile);
  }
}
