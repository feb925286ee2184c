import { Actor } from "../../../engine/actor";
import type { Behavior } from "../../../engine/behavior";
import { stepsBetween, type Direction, type Point } from "../../../engine/geometry";
import type { Weapon } from "../../../engine/weapon";
import { AttackAction } from "../../actions/fighting/attack-action";
import { DefeatAction } from "../../actions/fighting/defeat-action";
import { IdleAction } from "../../actions/intent";
import type { MenuAction } from "../../actions/menu-action";
import type { Numbers } from "../../content/rules";
import { push } from "../../fight/slide";
import { weaponOf, type WeaponTraits } from "../../fight/weapon";
import type { GameAction, GameArchive, Kingdom } from "../../kingdom";
import type {
  Attacker,
  Shovable,
  Sleeper,
  Speaker,
  Stompable,
  Strikable,
  Timed,
} from "../../roles/actor-roles";
import type { Marker, Resettable } from "../../roles/shared-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";

export interface EnemyTraits extends WeaponTraits, Numbers<"hp" | "reach"> {
  readonly behaviors: readonly Behavior<Kingdom, Enemy>[];
  /** With this, it sleeps until Mario is so near. */
  readonly wakeRange?: number;
}

const FROZEN = new IdleAction("frozen");
const NO_MARKS: readonly number[] = [];

/** Acts by its behaviors, and gives the usual answer to each thing that can befall it. */
export abstract class Enemy<T extends EnemyTraits = EnemyTraits>
  extends Actor<Kingdom>
  implements Attacker, Marker, Resettable, Shovable, Sleeper, Speaker, Stompable, Strikable, Timed
{
  hasDrunk = false;
  /** It loses its next turn. */
  isDazed = false;
  timer = 0;
  marks = NO_MARKS;
  protected isEngaged = false;

  constructor(protected readonly traits: T) {
    super(traits, traits.hp, traits.behaviors);
  }

  get reach(): number {
    return this.traits.reach;
  }

  get canBeStruck(): boolean {
    return !this.hasCapability(Status.Armoured);
  }

  get canBeShoved(): boolean {
    return this.canBeStruck && !this.hasCapability(Status.Unshovable);
  }

  get canBeStomped(): boolean {
    return this.canBeStruck && !this.hasCapability(Status.Spiked);
  }

  override hasCapability(capability: Status): boolean {
    if (this.isBred) {
      if (capability === Status.Bounty) return false;
      if (capability === Status.Worthless || capability === Status.MayRemain) return true;
    }
    return capability === Status.Hostile || super.hasCapability(capability);
  }

  lines(): readonly string[] {
    return this.appearance.lines ?? [];
  }

  isChasing({ mario }: MarioWorld): boolean {
    return this.isEngaged && mario.location.map === this.location.map;
  }

  isAsleep({ mario: { location: there } }: MarioWorld): boolean {
    const { wakeRange } = this.traits;
    if (this.isEngaged || wakeRange === undefined) return false;
    return there.map !== this.location.map || stepsBetween(there, this.location) > wakeRange;
  }

  override playTurn(world: MarioWorld): GameAction | undefined {
    return this.spells.length > 0 && this.hasCapability(Status.Frozen)
      ? FROZEN
      : super.playTurn(world);
  }

  override onFight(): void {
    this.isEngaged = true;
  }

  override allowableActions({ mario }: MarioWorld): MenuAction[] {
    const attack = AttackAction.by(mario, this);
    return attack ? [attack] : [];
  }

  override defeatedAction(cause: string): GameAction {
    return new DefeatAction(this, cause);
  }

  struck(cause: string, world: MarioWorld): void {
    this.defeatedAction(cause).execute(world);
  }

  stomped(world: MarioWorld): void {
    this.struck(world.mario.kind, world);
  }

  shoved(direction: Direction, world: MarioWorld): void {
    this.isDazed = true;
    this.mark([], world);
    push(this, direction, world);
  }

  /** In place of what it had marked. */
  mark(tiles: readonly Point[], world: MarioWorld): void {
    const zone = world.zoneOf(this.location);
    zone.countMarks(this.marks, -1);
    this.marks = tiles.map((tile) => zone.indexOf(tile));
    zone.countMarks(this.marks, 1);
  }

  reset(world: MarioWorld): void {
    world.removeActor(this);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isEngaged = archive.flag("engaged", this.isEngaged);
    this.hasDrunk = archive.flag("drunk", this.hasDrunk);
    this.isDazed = archive.flag("dazed", this.isDazed);
    this.timer = archive.count("timer", this.timer);
    this.marks = archive.counts("marks", this.marks);
  }

  /** Its own, whatever it carries: that is only there to be dropped. */
  protected override chooseWeapon(): Weapon | undefined {
    return weaponOf(this.traits);
  }
}
