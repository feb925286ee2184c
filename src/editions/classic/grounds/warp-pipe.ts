import type { Direction } from "../../../engine/geometry";
import type { GroundFacts, Jump } from "../../../game/ground-facts";
import { defineKind } from "../../../game/content/kind";
import { refTo } from "../../../game/events";
import { Pipe, PIPE } from "../../../game/grounds/pipe";
import type { Resettable } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { JumpAction, type Jumpable } from "../actions/jump-action";
import { piranhaPlant } from "../actors/piranha-plant";

/** A pipe with a plant in it. Mario jumps onto it, but it is no HighGround: no flier or star gets in. */
class WarpPipe extends Pipe implements Jumpable, Resettable {
  readonly jump: Jump = { jumpChance: 1, fallDamage: 0 };
  private isPlantDue = false;

  override canActorEnter(): boolean {
    return false;
  }

  override onWorldStart(location: Tile): void {
    this.isPlantDue = !location.actor?.hasCapability(Status.LivesInPipe);
  }

  reset(_world: MarioWorld, location: Tile): void {
    this.onWorldStart(location);
  }

  override tick(location: Tile, world: MarioWorld): void {
    if (!this.isPlantDue || location.actor) return;
    this.isPlantDue = false;
    const plant = world.spawn(piranhaPlant.id, location);
    world.report({ type: "appeared", actor: refTo(plant) }, location);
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

export const warpPipe = defineKind(WarpPipe, {
  ...PIPE,
  capabilities: [Status.Warps, Status.Solid],
  about: "jump on, then warp",
});
