import { refer } from "../events";
import { FireFlower } from "../items/fire-flower";
import type { GameActor, GameArchive, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Resettable } from "../roles";
import { Family } from "../status";
import { Dirt } from "./dirt";
import { HighGround } from "./high-ground";

/** One stage of the cycle Sprout, Sapling, Mature. Each stage is a new ground on the same tile. */
export abstract class Tree extends HighGround implements Resettable {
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
    this.witherBy(world.rules.reset.treeChance, location, world);
  }

  override persist(archive: GameArchive): void {
    this.age = archive.count("age", this.age);
  }

  protected growInto(next: Tree, location: Tile, world: MarioWorld): void {
    world.setGround(next, location);
    if (world.dice.forest.chance(world.rules.flower.chance)) {
      world.addItem(new FireFlower(world.rules), location);
    }
  }

  protected witherBy(chance: number, location: Tile, world: MarioWorld): void {
    if (world.dice.forest.chance(chance)) world.setGround(new Dirt(), location);
  }

  protected hasRoomFor(family: Family, location: Tile, { rules }: MarioWorld): boolean {
    return !location.actor && location.map.count(family) < rules.enemies.limit;
  }

  protected spawn(enemy: GameActor, location: Tile, world: MarioWorld): void {
    world.addActor(enemy, location);
    world.reportIfNearby({ type: "appeared", actor: refer(enemy) }, location);
  }
}
