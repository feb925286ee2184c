import type { Direction } from "../../engine/geometry";
import { Ground } from "../../engine/ground";
import { JumpAction } from "../actions/jump-action";
import type { MenuAction } from "../actions/menu-action";
import { WarpAction } from "../actions/warp-action";
import { PiranhaPlant } from "../actors/piranha-plant";
import type { Appearance, GroundFacts, Jump } from "../appearance";
import { refer } from "../events";
import type { GameArchive, Kingdom, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Resettable } from "../roles";
import { Status } from "../status";

const SURE_JUMP: Jump = { jumpChance: 1, fallDamage: 0 };

/** High, but no HighGround: nothing flies over it and no star breaks it. */
export class WarpPipe extends Ground<Kingdom> implements Resettable {
  readonly kind = "warp-pipe";
  override readonly hasState = true;
  protected override readonly capabilities = [Status.Warps];
  readonly appearance: Appearance = {
    glyph: "C",
    name: "warp pipe",
    tone: "pipe",
    about: "jump on, then warp",
  };
  private isPlantDue = false;

  canActorEnter(): boolean {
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
    const plant = new PiranhaPlant(world.rules);
    world.addActor(plant, location);
    world.report({ type: "appeared", actor: refer(plant) }, location);
  }

  override approach(location: Tile, direction: Direction): JumpAction {
    return new JumpAction(location, direction, SURE_JUMP);
  }

  override allowableActions(location: Tile, world: MarioWorld): MenuAction[] {
    const end = otherEnd(location, world);
    return end ? [new WarpAction(end)] : [];
  }

  override facts(location: Tile, world: MarioWorld): GroundFacts {
    const end = otherEnd(location, world);
    const leads = !end ? "nowhere" : end.map.index > location.map.index ? "on" : "back";
    return { jump: SURE_JUMP, pipe: { leads } };
  }

  override persist(archive: GameArchive): void {
    this.isPlantDue = archive.flag("plantDue", this.isPlantDue);
  }
}

function otherEnd(pipe: Tile, { maps }: MarioWorld): Tile | undefined {
  const zone = maps[pipe.map.index];
  return zone?.entry === pipe ? zone.wayBack : maps[pipe.map.index + 1]?.entry;
}
