import { Ground } from "../../engine/ground";
import type { Appearance } from "../appearance";
import type { Kingdom } from "../kingdom";
import { Status } from "../status";

export class Dirt extends Ground<Kingdom> {
  readonly kind = "dirt";
  protected override readonly capabilities = [Status.Fertile];
  readonly appearance: Appearance = {
    glyph: ".",
    name: "dirt",
    tone: "earth",
    about: "trees take root in it",
  };

  canActorEnter(): boolean {
    return true;
  }
}
