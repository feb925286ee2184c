import type { Numbers, Rules } from "../../../game/content/rules";
import { refTo } from "../../../game/events";
import { DIRT } from "../../../game/grounds/dirt";
import { FIRE_FLOWER } from "../../../game/items/power-up";
import type { Resettable } from "../../../game/roles";
import { Family, Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { ENEMIES, FLOWERS, RESET, RUBBLE } from "../tables";
import { HighGround, type HighGroundConfig } from "./high-ground";

type TreeRules = Numbers<"rubble" | "enemyLimit" | "flowerChance" | "resetChance">;
export type TreeConfig = HighGroundConfig & TreeRules;

/** The numbers that all trees share. */
export const treeRules = (rules: Rules): TreeRules => ({
  rubble: rules.of(RUBBLE).coin,
  enemyLimit: rules.of(ENEMIES).limit,
  flowerChance: rules.of(FLOWERS).chance,
  resetChance: rules.of(RESET).treeChance,
});

/** Plants a sprout on a random one of these tiles that is fertile and free. */
export function plantSprout(tiles: readonly Tile[], world: MarioWorld): void {
  const open = tiles.filter((tile) => !tile.actor && tile.ground.hasCapability(Status.Fertile));
  const tile = world.dice.of("forest").pick(open);
  if (tile) world.layGround("sprout", tile);
}

/** One stage of the cycle Sprout, Sapling, Mature. Each stage is a new ground on the same tile. */
export abstract class Tree<C extends TreeConfig> extends HighGround<C> implements Resettable {
  override readonly hasState = true;
  override readonly family = Family.Trees;
  /** The turns that the tree has spent in this stage, counting the present one. */
  protected age = 0;

  /** Does what this stage does in each turn. */
  protected abstract grow(location: Tile, world: MarioWorld): void;

  override tick(location: Tile, world: MarioWorld): void {
    this.age++;
    this.grow(location, world);
  }

  reset(world: MarioWorld, location: Tile): void {
    this.maybeWither(this.config.resetChance, location, world);
  }

  override persist(archive: GameArchive): void {
    this.age = archive.count("age", this.age);
  }

  protected growInto(next: string, location: Tile, world: MarioWorld): void {
    world.layGround(next, location);
    const blooms = world.dice.of("forest").chance(this.config.flowerChance);
    if (blooms) world.spawnItem(FIRE_FLOWER.id, location);
  }

  protected maybeWither(chance: number, location: Tile, world: MarioWorld): void {
    if (world.dice.of("forest").chance(chance)) world.layGround(DIRT.id, location);
  }

  protected hasRoomFor(family: Family, location: Tile): boolean {
    return !location.actor && location.map.count(family) < this.config.enemyLimit;
  }

  protected spawnEnemy(kind: string, location: Tile, world: MarioWorld): void {
    world.reportIfNearby({ type: "appeared", actor: refTo(world.spawn(kind, location)) }, location);
  }
}
