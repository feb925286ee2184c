import type { Direction } from "../../engine/geometry";
import { JumpAction } from "../actions/moving/jump-action";
import { PiranhaPlant } from "../actors/enemies/piranha-plant";
import type { GroundFacts, Jump } from "../appearance";
import { refer } from "../events";
import type { GameArchive, Tile } from "../kingdom";
import type { Jumpable } from "../roles/ground-roles";
import type { Resettable } from "../roles/shared-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { Pipe } from "./pipe";

/** A pipe with a plant in it. It is high, but no HighGround: nothing flies over it and no star breaks it. */
export class WarpPipe extends Pipe implements Jumpable, Resettable {
  readonly jump: Jump = { jumpChance: 1, fallDamage: 0 };
  private isPlantDue = false;

  override canActorEnter(): boolean {
    return false;
  }

  override settle(location: Tile): void {
    this.isPlantDue = !location.actor?.hasCapability(Status.LivesInPipe);
  }

  reset(_world: MarioWorld, location: Tile): void {
    this.settle(location);
  }

  override tick(location: Tile, world: MarioWorld): void {
    if (!this.isPlantDue || location.actor) return;
    this.isPlantDue = false;
    const plant = world.spawn(PiranhaPlant.nature.kind, location);
    world.report({ type: "appeared", actor: refer(plant) }, location);
  }

  override approach(location: Tile, direction: Direction): JumpAction {
    return new JumpAction(location, direction, this.jump);
  }

  override facts(location: Tile, world: MarioWorld): GroundFacts {
    return { jump: this.jump, ...super.facts(location, world), isGuardDue: this.isPlantDue };
  }

  override persist(archive: GameArchive): void {
    this.isPlantDue = archive.flag("plantDue", this.isPlantDue);
  }
}
