import { Ground } from "../../engine/ground";
import type { GroundFacts } from "../appearance";
import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import { harmOccupant } from "../fight/harm";
import type { GameActor, Kingdom, Tile, Traits } from "../kingdom";
import type { Hazard } from "../roles/shared-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

/** Classic's, which Mario can wade through. The adventure's is a `LavaPit`. */
export class Lava extends Ground<Kingdom> implements Hazard {
  static readonly nature: Nature = {
    kind: "lava",
    glyph: "L",
    name: "lava",
    tone: "heat",
    verb: "burns",
    isMass: true,
  };
  readonly damagePerTurn: number;

  constructor(traits: Traits & Numbers<"damage">) {
    super(traits);
    this.damagePerTurn = traits.damage;
  }

  canActorEnter(actor: GameActor): boolean {
    return !actor.hasCapability(Status.Hostile);
  }

  override tick(location: Tile, world: MarioWorld): void {
    harmOccupant(location, this.damagePerTurn, this.kind, world);
  }

  override facts(): GroundFacts {
    return { damage: this.damagePerTurn };
  }
}
