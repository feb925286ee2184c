import type { Action } from "./action";
import type { Archive } from "./archive";
import type { Behavior } from "./behavior";
import { Entity } from "./entity";
import type { Direction } from "./geometry";
import type { Item } from "./item";
import type { Location } from "./location";
import type { Setting, WorldOf } from "./setting";
import type { Weapon } from "./weapon";

export abstract class Actor<S extends Setting> extends Entity<S> {
  /** Rises with each arrival in the world, so the lower id is the older actor. */
  id = 0;
  hp: number;
  inventory: Item<S>[] = [];
  /** Added to the damage of whatever weapon it uses. */
  power = 0;
  /** In order of preference. */
  protected readonly behaviors: Behavior<S>[] = [];
  private standsOn: Location<S> | undefined = undefined;

  constructor(
    public maxHp = 0,
    private readonly intrinsicWeapon?: Weapon,
  ) {
    super();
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
  /** Called when it has taken damage. */
  onHurt?(world: WorldOf<S>): void;

  get isOnMap(): boolean {
    return this.standsOn !== undefined;
  }

  get location(): Location<S> {
    if (!this.standsOn) throw new Error(`The ${this.kind} is not on a map`);
    return this.standsOn;
  }

  moveTo(location: Location<S>): void {
    this.leaveMap();
    location.setActor(this);
    this.standsOn = location;
  }

  leaveMap(): void {
    this.standsOn?.setActor(undefined);
    this.standsOn = undefined;
  }

  /** The action of the first behavior that proposes one. */
  playTurn(world: WorldOf<S>): Action<S> | undefined {
    for (const behavior of this.behaviors) {
      const action = behavior.getAction(world);
      if (action) return action;
    }
    return undefined;
  }

  get weapon(): Weapon | undefined {
    const weapon = this.inventory.find((item) => item.weapon)?.weapon ?? this.intrinsicWeapon;
    return weapon && this.power > 0 ? { ...weapon, damage: weapon.damage + this.power } : weapon;
  }

  override hasCapability(capability: S["capability"]): boolean {
    return (
      super.hasCapability(capability) ||
      this.inventory.some((item) => item.hasCapability(capability))
    );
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
    this.id = archive.count("id", this.id, 1);
    this.maxHp = archive.count("maxHp", this.maxHp, this.defeatedAction ? 1 : 0);
    this.hp = archive.count("hp", this.hp, 0, this.maxHp);
    this.power = archive.count("power", this.power);
    this.inventory = archive.items("inventory", this.inventory);
  }
}
