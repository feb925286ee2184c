import type { Action } from "./action";
import { SERIAL, type Archive } from "./archive";
import type { Behavior } from "./behavior";
import { Entity, type Identity } from "./entity";
import type { Direction } from "./geometry";
import type { Item } from "./item";
import type { Location } from "./location";
import type { GameTypes, WorldOf } from "./game-types";
import type { Weapon } from "./weapon";

/** An effect that one actor has. */
export interface ActiveEffect<S extends GameTypes> {
  readonly effect: S["effect"];
  /** The last turn in which the effect holds, or 0 if it lasts until something ends it. */
  readonly lastTurn: number;
}

const NONE: readonly never[] = [];

/** Someone who stands on a tile and takes turns. */
export abstract class Actor<S extends GameTypes> extends Entity<S> {
  /** Ids rise with each arrival in the world, so the lower id is the older actor. */
  id = 0;
  hp: number;
  inventory: readonly Item<S>[] = NONE;
  /** The effects are listed in the order in which they were gained. */
  effects: readonly ActiveEffect<S>[] = NONE;
  /** Power is added to the damage of whatever weapon the actor uses. */
  power = 0;
  /** A bred actor was not on the map at the start: another made it, or it rose again. */
  isBred = false;
  private currentLocation: Location<S> | undefined = undefined;

  constructor(
    identity: Identity<S>,
    public maxHp = 0,
    /** The behaviors are tried from first to last. */
    private readonly behaviors: readonly Behavior<S>[] = NONE,
  ) {
    super(identity);
    this.hp = maxHp;
  }

  /** The action that its defeat leads to. An actor without this method cannot be hurt. */
  defeatedAction?(cause: string): Action<S>;
  /** What the player can do to it from the next tile. */
  allowableActions?(world: WorldOf<S>, direction: Direction): S["choice"][];
  /** Called once, when it first appears in a world. */
  onSpawn?(world: WorldOf<S>): void;
  /** Called when it attacks or is attacked, hit or miss. */
  onFight?(): void;
  /** What it fights with before its power is added. Without this method it cannot attack. */
  protected chooseWeapon?(): Weapon | undefined;

  get isOnMap(): boolean {
    return this.currentLocation !== undefined;
  }

  get location(): Location<S> {
    if (!this.currentLocation) throw new Error(`The ${this.kind} is not on a map`);
    return this.currentLocation;
  }

  moveTo(location: Location<S>): void {
    const from = this.currentLocation;
    if (from?.map === location.map) from.passActorTo(location);
    else {
      this.leaveMap();
      location.setActor(this);
    }
    this.currentLocation = location;
  }

  /** Moves as `moveTo` does, and lets the ground that is left and the ground that is entered react. */
  stepTo(location: Location<S>, world: WorldOf<S>): void {
    const from = this.location;
    this.moveTo(location);
    from.ground.onLeave?.(from, this, world);
    location.ground.onEnter?.(this, world, from);
  }

  leaveMap(): void {
    this.currentLocation?.setActor(undefined);
    this.currentLocation = undefined;
  }

  /** The action of the first behavior that proposes one. */
  playTurn(world: WorldOf<S>): Action<S> | undefined {
    for (const behavior of this.behaviors) {
      const action = behavior.getAction(this, world);
      if (action) return action;
    }
    return undefined;
  }

  get weapon(): Weapon | undefined {
    const weapon = this.chooseWeapon?.();
    return weapon && this.power > 0 ? { ...weapon, damage: weapon.damage + this.power } : weapon;
  }

  override hasCapability(capability: S["capability"]): boolean {
    if (super.hasCapability(capability)) return true;
    for (const { effect } of this.effects) if (effect.grants.includes(capability)) return true;
    for (const item of this.inventory) if (item.hasCapability(capability)) return true;
    return false;
  }

  /** If the actor already has the effect, only its last turn changes. */
  gainEffect(effect: S["effect"], lastTurn = 0): void {
    const index = this.effects.findIndex((active) => active.effect === effect);
    const active = { effect, lastTurn };
    this.effects = index < 0 ? [...this.effects, active] : this.effects.with(index, active);
  }

  loseEffect(effect: S["effect"]): void {
    this.effects = this.effects.filter((active) => active.effect !== effect);
  }

  addItem(item: Item<S>): void {
    this.inventory = [...this.inventory, item];
  }

  removeItem(item: Item<S>): void {
    this.inventory = this.inventory.filter((carried) => carried !== item);
  }

  hurt(damage: number): void {
    this.hp = Math.max(0, this.hp - damage);
  }

  /** Heals fully unless an amount is given, and returns the HP gained. */
  heal(amount = Infinity): number {
    const gained = Math.min(amount, this.maxHp - this.hp);
    this.hp += gained;
    return gained;
  }

  override persist(archive: Archive<S>): void {
    this.id = archive.count("id", this.id, SERIAL);
    this.maxHp = archive.count("maxHp", this.maxHp);
    this.hp = archive.count("hp", this.hp);
    this.power = archive.count("power", this.power);
    this.isBred = archive.flag("bred", this.isBred);
    this.inventory = archive.items("inventory", this.inventory);
    this.effects = archive.effects("effects", this.effects);
  }
}
