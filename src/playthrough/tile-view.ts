import type { Point } from "../engine/geometry";
import type { Weapon } from "../engine/weapon";
import type { Appearance, GroundFacts } from "../game/appearance";
import { damagePerTurn, worstBlow } from "../game/danger";
import type { GameActor, Tile } from "../game/kingdom";
import type { MarioWorld } from "../game/mario-world";
import { isChaser } from "../game/roles";
import type { Status } from "../game/status";
import type { Water } from "../game/water";

/** The side of a ground, an item or an actor that a player can see. */
export interface Visible {
  readonly kind: string;
  readonly appearance: Appearance;
  readonly family: string | undefined;
  hasCapability(capability: Status): boolean;
}

export interface ItemView extends Visible {
  readonly turnsLeft: number | undefined;
  /** Present on an item whose turns run out in Mario's hands too. */
  readonly tickCarried?: unknown;
  readonly portions?: readonly Water[];
}

export class ActorView implements Visible, Point {
  readonly id: number;
  readonly kind: string;
  readonly family: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly hp: number;
  readonly maxHp: number;

  constructor(
    private readonly actor: GameActor,
    private readonly world: MarioWorld,
  ) {
    this.id = actor.id;
    this.kind = actor.kind;
    this.family = actor.family;
    this.x = actor.location.x;
    this.y = actor.location.y;
    this.hp = actor.hp;
    this.maxHp = actor.maxHp;
  }

  get appearance(): Appearance {
    return this.actor.appearance;
  }

  get weapon(): Weapon | undefined {
    return this.actor.weapon;
  }

  get power(): number {
    return this.actor.power;
  }

  /** The most that it can cost Mario in one turn; 0 for a friend. */
  get worstBlow(): number {
    return worstBlow(this.actor, this.world.rules);
  }

  get isChasing(): boolean {
    return isChaser(this.actor) && this.actor.isChasing(this.world);
  }

  hasCapability(capability: Status): boolean {
    return this.actor.hasCapability(capability);
  }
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

  get items(): readonly ItemView[] {
    return this.tile.items;
  }

  get actor(): ActorView | undefined {
    return this.tile.actor && new ActorView(this.tile.actor, this.world);
  }

  /** What the map shows here. */
  get top(): Visible {
    return this.tile.actor ?? this.tile.topItem ?? this.tile.ground;
  }

  /** Whether Mario needs no jump for this ground. */
  get isWalkable(): boolean {
    return this.tile.ground.canActorEnter(this.world.mario);
  }

  /** From lava and fire, at the end of a turn here. */
  get damage(): number {
    return damagePerTurn(this.tile);
  }

  /** Whether its ground, an item or its actor passes a test. */
  holds(test: (thing: Visible) => boolean): boolean {
    const { ground, items, actor } = this.tile;
    return test(ground) || items.some(test) || (actor !== undefined && test(actor));
  }
}
