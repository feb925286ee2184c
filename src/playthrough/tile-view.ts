import type { Point } from "../engine/geometry";
import type { Appearance } from "../game/appearance";
import type { GroundFacts, Water, WaterStrength } from "../game/ground-facts";
import type { Effect } from "../game/effects";
import { attackersOf } from "../game/combat/reach";
import { hazardsOn, combineThreats } from "../game/combat/threats";
import { poseOf, type Pose } from "../game/pose";
import type { Tile } from "../game/types";
import type { Threat } from "../game/forecast";
import { Status } from "../game/status";
import type { MarioWorld } from "../game/world/mario-world";
import { ActorView } from "./actor-view";

/** What a player can see of a ground, an item or an actor. */
export interface Visible {
  readonly kind: string;
  readonly appearance: Appearance;
  readonly family: string | undefined;
  hasCapability(capability: Status): boolean;
}

export interface ItemView extends Visible {
  readonly turnsLeft: number | undefined;
  /** This is present if the item's turns also run out while Mario carries it. */
  readonly tickCarried?: unknown;
  readonly effect?: Effect | undefined;
  readonly bonus?: number;
  /** Only a bottle has these three fields. */
  readonly portions?: readonly Water[];
  readonly capacity?: number;
  readonly strength?: WaterStrength;
}

export class TileView implements Point {
  readonly x: number;
  readonly y: number;

  constructor(
    private readonly tile: Tile,
    private readonly world: MarioWorld,
  ) {
    this.x = tile.x;
    this.y = tile.y;
  }

  get ground(): Visible {
    return this.tile.ground;
  }

  get facts(): GroundFacts {
    return this.tile.ground.facts?.(this.tile, this.world) ?? {};
  }

  get groundPose(): Pose {
    return poseOf(this.tile.ground, this.world, this.tile);
  }

  /** The pose of the item that lies on top. */
  get itemPose(): Pose {
    return poseOf(this.tile.topItem ?? {}, this.world);
  }

  get items(): readonly ItemView[] {
    return this.tile.items;
  }

  get actor(): ActorView | undefined {
    return this.tile.actor && new ActorView(this.tile.actor, this.world);
  }

  /** The thing that the map shows on this tile. */
  get top(): Visible {
    return this.tile.actor ?? this.tile.topItem ?? this.tile.ground;
  }

  /** Whether Mario can enter this ground without a jump. */
  get isWalkable(): boolean {
    return this.tile.ground.canActorEnter(this.world.mario);
  }

  /** The damage that the tile's ground and items deal to Mario if he ends a turn on it. */
  get hazard(): Threat | undefined {
    return combineThreats(hazardsOn(this.tile));
  }

  /** Whether something is about to hit this tile. */
  get isMarked(): boolean {
    return this.world.tactics?.isMarked(this.tile) ?? false;
  }

  /** The enemies that could strike Mario if he ended his move here. */
  get attackers(): ActorView[] {
    return attackersOf(this.tile, this.world).map((actor) => new ActorView(actor, this.world));
  }

  /** Whether the tile's ground, its actor or one of its items passes a test. */
  holds(test: (thing: Visible) => boolean): boolean {
    const { ground, items, actor } = this.tile;
    return test(ground) || items.some(test) || (actor !== undefined && test(actor));
  }
}
