import { Actor } from "../../../engine/actor";
import type { Behavior } from "../../../engine/behavior";
import { stepsBetween, type Direction, type Point } from "../../../engine/geometry";
import type { Appearance } from "../../../game/appearance";
import type { Attacker, Marker, Timed } from "../../../game/roles";
import { Status } from "../../../game/status";
import { appearanceWith, traitOf, type TraitName } from "../../../game/traits";
import type { Config, GameAction, GameArchive, MarioTypes } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { TacticalDefeatAction } from "../rules/defeat";
import { EnemyAction } from "../rules/enemy-action";
import { push } from "../rules/forced-moves";
import type { StompSurvivor } from "../rules/idle-stomp";
import type { Dazable, Shovable, Sleeper, Stompable, Strikable } from "../rules/roles";

/** One of an enemy's rules of thumb. The first that proposes an action gets the turn. */
export interface EnemyBehavior<E extends TacticalEnemy = TacticalEnemy> extends Behavior<
  MarioTypes,
  E
> {
  /** For a behavior that goes for Mario without marking tiles first: from how far away it does. */
  readonly biteReach?: number;
}

export interface EnemyConfig extends Config {
  readonly hp: number;
  readonly behaviors: readonly EnemyBehavior[];
  /** The enemy sleeps until Mario is this near. Without a range it is always awake. */
  readonly wakeRange?: number;
  /** The traits that would work on this kind, but that it must not be given. */
  readonly unfitTraits?: readonly TraitName[] | undefined;
}

const FROZEN_ACTION = new EnemyAction("frozen");
const NONE: readonly never[] = [];

/**
 * An enemy of the adventure. It acts by its behaviors, a stomp or a strike defeats it, and a shove
 * pushes and dazes it. A subclass overrides whichever of those answers differs.
 */
export class TacticalEnemy<C extends EnemyConfig = EnemyConfig>
  extends Actor<MarioTypes>
  implements
    Attacker,
    Dazable,
    Marker,
    Shovable,
    Sleeper,
    Stompable,
    StompSurvivor,
    Strikable,
    Timed
{
  /** A dazed enemy loses its next turn. */
  isDazed = false;
  /** Its behaviors count turns with this: those of a rest, a reload or a fuse. */
  timer = 0;
  marks: readonly number[] = NONE;
  stompedInto: readonly string[] = NONE;
  private isAwake = false;

  constructor(protected readonly config: C) {
    super(config, config.hp, config.behaviors);
  }

  override get appearance(): Appearance {
    const trait = traitOf(this);
    return trait ? appearanceWith(trait, this.config.appearance) : this.config.appearance;
  }

  get unfitTraits(): readonly TraitName[] {
    return this.config.unfitTraits ?? NONE;
  }

  get reach(): number {
    return this.config.behaviors.find(({ biteReach }) => biteReach)?.biteReach ?? 0;
  }

  get canBeStruck(): boolean {
    return !this.hasCapability(Status.Armoured);
  }

  get canBeShoved(): boolean {
    return this.canBeStruck && !this.hasCapability(Status.Unshovable);
  }

  get canBeStomped(): boolean {
    const isGuarded = this.hasCapability(Status.Spiked) || this.hasCapability(Status.StompProof);
    return this.canBeStruck && !isGuarded;
  }

  override hasCapability(capability: Status): boolean {
    // Bred enemies can come without end, so they pay nothing and no goal waits for them.
    if (this.isBred) {
      if (capability === Status.Bounty) return false;
      if (capability === Status.NotCounted || capability === Status.MayRemain) return true;
    }
    return capability === Status.Hostile || super.hasCapability(capability);
  }

  isChasing({ mario }: AdventureWorld): boolean {
    return this.isAwake && mario.location.map === this.location.map;
  }

  isAsleep({ mario: { location: there } }: AdventureWorld): boolean {
    const { wakeRange } = this.config;
    if (this.isAwake || wakeRange === undefined) return false;
    return there.map !== this.location.map || stepsBetween(there, this.location) > wakeRange;
  }

  override playTurn(world: AdventureWorld): GameAction | undefined {
    return this.effects.length > 0 && this.hasCapability(Status.Frozen)
      ? FROZEN_ACTION
      : super.playTurn(world);
  }

  override onFight(): void {
    this.isAwake = true;
  }

  override defeatedAction(cause: string): GameAction {
    return new TacticalDefeatAction(this, cause);
  }

  onStrike(cause: string, world: AdventureWorld): void {
    this.defeatedAction(cause).execute(world);
  }

  onStomp(world: AdventureWorld): void {
    this.onStrike(world.mario.kind, world);
  }

  onShove(direction: Direction, world: AdventureWorld): void {
    this.isDazed = true;
    this.mark([], world);
    push(this, direction, world);
  }

  mark(tiles: readonly Point[], world: AdventureWorld): void {
    const zone = world.zoneOf(this.location);
    zone.countMarks(this.marks, -1);
    this.marks = tiles.map((tile) => zone.indexOf(tile));
    zone.countMarks(this.marks, 1);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isAwake = archive.flag("engaged", this.isAwake);
    this.isDazed = archive.flag("dazed", this.isDazed);
    this.timer = archive.count("timer", this.timer);
    this.marks = archive.counts("marks", this.marks);
    this.stompedInto = archive.words("stompedInto", this.stompedInto);
  }
}
