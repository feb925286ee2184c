import { Ground } from "../../../engine/ground";
import type { GroundFacts } from "../../../game/ground-facts";
import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import type { Hazard } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { Config, GameActor, MarioTypes, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { harmOccupant } from "../hazards";

/** A ground that Mario can wade through at a price, and that no enemy enters. */
class Lava extends Ground<MarioTypes> implements Hazard {
  readonly damagePerTurn: number;

  constructor(config: Config & Numbers<"damage">) {
    super(config);
    this.damagePerTurn = config.damage;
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

export const lava = defineKind(Lava, {
  id: "lava",
  glyph: "L",
  name: "lava",
  tone: "heat",
  verb: "burns",
  isUncountable: true,
  numbers: { damage: 15 },
  about: "hurts; no enemy enters",
});
