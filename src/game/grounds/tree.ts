import type { Numbers } from "../content/rules";
import { refer } from "../events";
import { FireFlower } from "../items/fire-flower";
import type { GameArchive, Tile } from "../kingdom";
import type { Resettable } from "../roles/shared-roles";
import { Family } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { Dirt } from "./dirt";
import { HighGround, type HighGroundTraits } from "./high-ground";

export type TreeTraits = HighGroundTraits & Numbers<"enemyLimit" | "flowerChance" | "resetChance">;

/** One stage of the cycle Sprout, Sapling, Mature. Each stage is a new ground on the same tile. */
export abstract class Tree<T extends TreeTraits> extends HighGround<T> implements Resettable {
  override readonly hasState = true;
  override readonly family = Family.Trees;
  /** The ticks of this stage, the present one included. */
  protected age = 0;

  protected abstract live(location: Tile, world: MarioWorld): void;

  override tick(location: Tile, world: MarioWorld): void {
    this.age++;
    this.live(location, world);
  }

  reset(world: MarioWorld, location: Tile): void {
    this.witherBy(this.traits.resetChance, location, world);
  }

  override persist(archive: GameArchive): void {
    this.age = archive.count("age", this.age);
  }

  protected growInto(next: string, location: Tile, world: MarioWorld): void {
    world.lay(next, location);
    const blooms = world.dice.of("forest").chance(this.traits.flowerChance);
    if (blooms) world.drop(FireFlower.nature.kind, location);
  }

  protected witherBy(chance: number, location: Tile, world: MarioWorld): void {
    if (world.dice.of("forest").chance(chance)) world.lay(Dirt.nature.kind, location);
  }

  protected hasRoomFor(family: Family, location: Tile): boolean {
    return !location.actor && location.map.count(family) < this.traits.enemyLimit;
  }

  protected breed(kind: string, location: Tile, world: MarioWorld): void {
    world.reportIfNearby({ type: "appeared", actor: refer(world.spawn(kind, location)) }, location);
  }
}
