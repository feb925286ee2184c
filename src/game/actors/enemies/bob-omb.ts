import type { Direction } from "../../../engine/geometry";
import { VanishAction } from "../../actions/fighting/vanish-action";
import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import { refer } from "../../events";
import { blast, blastArea } from "../../fight/blast";
import { slide } from "../../fight/slide";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { Enemy, type EnemyTraits } from "./enemy";

/** Whatever Mario does to it lights its fuse, which is its timer. Any strike sets it off. */
export class BobOmb extends Enemy<EnemyTraits & Numbers<"fuse">> {
  static readonly nature: Nature = {
    kind: "bob-omb",
    glyph: "o",
    name: "Bob-omb",
    tone: "enemy",
    verb: "blasts",
    capabilities: [Status.Worthless, Status.Demolishes],
  };

  get isLit(): boolean {
    return this.timer > 0;
  }

  override get canBeStomped(): boolean {
    return !this.isLit && super.canBeStomped;
  }

  /** A fuse that burns already burns on. */
  light(world: MarioWorld): void {
    if (this.isLit) return;
    this.timer = Math.max(1, this.traits.fuse);
    this.onFight();
    this.markAgain(world);
    world.report({ type: "lit", actor: refer(this) }, this.location);
  }

  markAgain(world: MarioWorld): void {
    if (this.isLit) this.mark(blastArea(this.location), world);
  }

  explode(world: MarioWorld): void {
    const { location } = this;
    new VanishAction(this, "exploded").execute(world);
    blast(location, this.kind, world);
  }

  override struck(_cause: string, world: MarioWorld): void {
    this.explode(world);
  }

  override stomped(world: MarioWorld): void {
    this.light(world);
  }

  burnt(world: MarioWorld): void {
    this.light(world);
  }

  override shoved(direction: Direction, world: MarioWorld): void {
    slide(this, direction, false, world);
    if (!this.isOnMap) return;
    this.markAgain(world);
    this.light(world);
  }
}
