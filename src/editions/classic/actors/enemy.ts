import { Actor } from "../../../engine/actor";
import type { Behavior } from "../../../engine/behavior";
import type { Weapon } from "../../../engine/weapon";
import { DefeatAction } from "../../../game/actions/defeat-action";
import type { MenuAction } from "../../../game/actions/menu-action";
import type { Content } from "../../../game/content/content";
import type { Numbers, Rules } from "../../../game/content/rules";
import { isHazard, type Attacker, type Resettable, type Speaker } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { Config, GameAction, GameArchive, MarioTypes } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { AttackAction } from "../actions/attack-action";
import { AttackBehavior } from "../behaviors/attack-behavior";
import { DrinkBehavior } from "../behaviors/drink-behavior";
import { FollowBehavior } from "../behaviors/follow-behavior";
import { WanderBehavior } from "../behaviors/wander-behavior";
import { fire } from "../items/fire";
import { ENEMIES } from "../tables";

export interface EnemyConfig extends Config, Numbers<"hp" | "damage" | "hitChance" | "reach"> {
  readonly behaviors: readonly Behavior<MarioTypes, Enemy>[];
}

/** An actor that attacks Mario, and that he can attack. A reset removes it. */
export abstract class Enemy<C extends EnemyConfig = EnemyConfig>
  extends Actor<MarioTypes>
  implements Attacker, Resettable, Speaker
{
  /** An enemy drinks from a fountain only once in its life. */
  hasDrunk = false;
  /** An enemy that has attacked or been attacked follows Mario from then on. */
  protected isEngaged = false;

  constructor(protected readonly config: C) {
    super(config, config.hp, config.behaviors);
  }

  get reach(): number {
    return this.config.reach;
  }

  override hasCapability(capability: Status): boolean {
    return capability === Status.Hostile || super.hasCapability(capability);
  }

  isChasing({ mario }: MarioWorld): boolean {
    return this.isEngaged && mario.location.map === this.location.map;
  }

  /** The fire that a hit leaves burns in the same turn, so it counts too. */
  maxDamage({ items }: Content): number {
    const { weapon } = this;
    if (!weapon || weapon.hitChance === 0) return 0;
    const flames = this.hasCapability(Status.Fiery) ? items.get(fire.id).prototype : undefined;
    return weapon.damage + (flames && isHazard(flames) ? flames.damagePerTurn : 0);
  }

  lines(): readonly string[] {
    return this.appearance.lines ?? [];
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

  reset(world: MarioWorld): void {
    world.removeActor(this);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isEngaged = archive.flag("engaged", this.isEngaged);
    this.hasDrunk = archive.flag("drunk", this.hasDrunk);
  }

  /** An enemy fights with its own weapon. What it carries is there only to be dropped. */
  protected override chooseWeapon(): Weapon {
    const { appearance, damage, hitChance } = this.config;
    return { verb: appearance.verb ?? "hits", damage, hitChance };
  }
}

/** A guard attacks, follows Mario once it has fought, drinks, and otherwise stands still. */
export const guardBehaviors = (rules: Rules): EnemyConfig["behaviors"] => [
  new AttackBehavior(),
  new FollowBehavior(rules.of(ENEMIES).followRange),
  new DrinkBehavior(),
];

/** A wanderer does the same as a guard, but roams when it has nothing else to do. */
export const wandererBehaviors = (rules: Rules): EnemyConfig["behaviors"] => [
  ...guardBehaviors(rules),
  new WanderBehavior(),
];
