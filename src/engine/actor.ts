import type { Action } from "./action";
import { SERIAL, type Archive } from "./archive";
import type { Behavior } from "./behavior";
import { Entity, type Identity } from "./entity";
import type { Direction } from "./geometry";
import type { Item } from "./item";
import type { Location } from "./location";
import type { Setting, WorldOf } from "./setting";
import type { Weapon } from "./weapon";

/** An effect on one actor. */
export interface Spell<S extends Setting> {
  readonly effect: S["effect"];
  /** The last turn on which it holds; 0 if it lasts until something ends it. */
  readonly lastTurn: number;
}

const NONE: readonly never[] = [];

export abstract class Actor<S extends Setting> extends Entity<S> {
  /** Rises with each arrival in the world, so the lower id is the older actor. */
  id = 0;
  hp: number;
  inventory: readonly Item<S>[] = NONE;
  /** In the order in which they were gained. */
  spells: readonly Spell<S>[] = NONE;
  /** Added to the damage of whatever weapon it uses. */
  power = 0;
  /** It came about in play, or came back. */
  isBred = false;
  private standsOn: Location<S> | undefined = undefined;

  constructor(
    identity: Identity<S>,
    public maxHp = 0,
    /** In order of preference. */
    private readonly behaviors: readonly Behavior<S>[] = NONE,
  ) {
    super(identity);
    this.hp = maxHp;
  }

  /** What its defeat means. An actor without this method cannot be hurt. */
  defeatedAction?(cause: string): Action<S>;
  /** What the player can do to it from the next tile. */
  allowableActions?(world: WorldOf<S>, direction: Direction): S["choice"][];
  /** Called once, when it first appears in a world. */
  settle?(world: WorldOf<S>): void;
  /** Called when it attacks or is attacked, hit or miss. */
  onFight?(): void;
  /** What it fights with before its power is added. Without this method it cannot attack. */
  protected chooseWeapon?(): Weapon | undefined;

  get isOnMap(): boolean {
    return this.standsOn !== undefined;
  }

  get location(): Location<S> {
    if (!this.standsOn) throw new Error(`The ${this.kind} is not on a map`);
    return this.standsOn;
  }

  moveTo(location: Location<S>): void {
    const from = this.standsOn;
    if (from?.map === location.map) from.passActorTo(location);
    else {
      this.leaveMap();
      location.setActor(this);
    }
    this.standsOn = location;
  }

  /** A move that both grounds feel. */
  stepTo(location: Location<S>, world: WorldOf<S>): void {
    const from = this.location;
    this.moveTo(location);
    from.ground.onLeave?.(from, this, world);
    location.ground.onEnter?.(this, world, from);
  }

  leaveMap(): void {
    this.standsOn?.setActor(undefined);
    this.standsOn = undefined;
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
    for (const { effect } of this.spells) if (effect.grants.includes(capability)) return true;
    for (const item of this.inventory) if (item.hasCapability(capability)) return true;
    return false;
  }

  /** Gaining an effect again only sets its end anew. */
  gainEffect(effect: S["effect"], lastTurn = 0): void {
    const index = this.spells.findIndex((spell) => spell.effect === effect);
    const spell = { effect, lastTurn };
    this.spells = index < 0 ? [...this.spells, spell] : this.spells.with(index, spell);
  }

  loseEffect(effect: S["effect"]): void {
    this.spells = this.spells.filter((spell) => spell.effect !== effect);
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
    this.spells = archive.effects("effects", this.spells);
  }
}
