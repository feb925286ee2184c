import type { Nature } from "../../content/kind";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { DormantKoopa, hideIn } from "./dormant-koopa";
import { Enemy } from "./enemy";

export class BuzzyShell extends DormantKoopa {
  static override readonly nature: Nature = {
    kind: "buzzy-shell",
    glyph: "Z",
    name: "Buzzy shell",
    tone: "water",
    capabilities: [Status.Pushable, Status.Shell, Status.BlastProof],
  };
  protected override readonly usualOwner = "buzzy-beetle";

  burnt(): void {
    // It is fireproof.
  }
}

/** Neither fire nor a blast harms it, in its shell or out. */
export class BuzzyBeetle extends Enemy {
  static readonly nature: Nature = {
    kind: "buzzy-beetle",
    glyph: "z",
    name: "Buzzy Beetle",
    tone: "enemy",
    verb: "butts",
    capabilities: [Status.BlastProof],
  };

  override stomped(world: MarioWorld): void {
    hideIn(BuzzyShell.nature.kind, this, world);
  }

  burnt(): void {
    // It is fireproof.
  }
}
