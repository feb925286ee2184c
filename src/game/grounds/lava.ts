import { Ground } from "../../engine/ground";
import type { Appearance, GroundFacts } from "../appearance";
import { harmOccupant } from "../harm";
import type { GameActor, Kingdom, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Hazard } from "../roles";
import type { Rules } from "../rules";
import { Status } from "../status";

export class Lava extends Ground<Kingdom> implements Hazard {
  readonly kind = "lava";
  readonly appearance: Appearance = {
    glyph: "L",
    name: "lava",
    tone: "heat",
    about: "burns; no enemy enters",
  };
  readonly damagePerTurn: number;

  constructor({ lava }: Rules) {
    super();
    this.damagePerTurn = lava.damage;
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
