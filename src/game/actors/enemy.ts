import type { Action } from "../../engine/action";
import { Actor } from "../../engine/actor";
import type { Behavior } from "../../engine/behavior";
import type { Weapon } from "../../engine/weapon";
import { AttackAction } from "../actions/attack-action";
import { DefeatAction } from "../actions/defeat-action";
import type { MenuAction } from "../actions/menu-action";
import { AttackBehavior } from "../behaviors/attack-behavior";
import { DrinkBehavior } from "../behaviors/drink-behavior";
import { FollowBehavior } from "../behaviors/follow-behavior";
import { WanderBehavior } from "../behaviors/wander-behavior";
import type { GameArchive, Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Chaser, Resettable, Speaker } from "../roles";
import { Status } from "../status";

export interface EnemyTraits extends Weapon {
  readonly hp: number;
  readonly doesWander: boolean;
  readonly doesFollow?: boolean;
  readonly capabilities?: readonly Status[];
}

/** Attacks Mario when it can, follows him once they have fought, and is swept away by a reset. */
export abstract class Enemy extends Actor<Kingdom> implements Chaser, Resettable, Speaker {
  hasDrunk = false;
  protected isEngaged = false;
  protected override readonly capabilities: readonly Status[];

  constructor(traits: EnemyTraits) {
    const { hp, verb, damage, hitChance, doesWander, doesFollow = true } = traits;
    super(hp, { verb, damage, hitChance });
    this.capabilities = [Status.Hostile, ...(traits.capabilities ?? [])];
    this.behaviors.push(new AttackBehavior(this));
    if (doesFollow) this.behaviors.push(new FollowBehavior(this));
    this.behaviors.push(new DrinkBehavior(this));
    if (doesWander) this.behaviors.push(new WanderBehavior(this));
  }

  abstract lines(): readonly string[];

  isChasing({ mario }: MarioWorld): boolean {
    return this.isEngaged && mario.location.map === this.location.map;
  }

  override onFight(): void {
    this.isEngaged = true;
  }

  override allowableActions({ mario }: MarioWorld): MenuAction[] {
    const attack = AttackAction.by(mario, this);
    return attack ? [attack] : [];
  }

  override defeatedAction(cause: string): Action<Kingdom> {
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

  /** Puts a behavior before all others. */
  protected prefer(behavior: Behavior<Kingdom>): void {
    this.behaviors.unshift(behavior);
  }
}
