import type { Nature } from "../../content/kind";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { changeForm } from "../change-form";
import { Koopa } from "./koopa";

export class FlyingKoopa extends Koopa {
  static override readonly nature: Nature = {
    ...Koopa.nature,
    kind: "flying-koopa",
    glyph: "F",
    name: "Flying Koopa",
    lines: ["Walls are for walkers.", "Your cap looks tiny from here.", "Coming in to land!"],
    capabilities: [Status.Flying],
  };

  override stomped(world: MarioWorld): void {
    changeForm(this, Koopa.nature.kind, world);
  }
}
