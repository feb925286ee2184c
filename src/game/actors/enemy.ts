import { Actor } from "../../engine/actor";
import type { Behavior } from "../../engine/behavior";
import type { Weapon } from "../../engine/weapon";
import { AttackAction } from "../actions/fighting/attack-action";
import { DefeatAction } from "../actions/fighting/defeat-action";
import type { MenuAction } from "../actions/menu-action";
import type { Numbers } from "../content/rules";
import type { GameAction, GameArchive, Kingdom, Traits } from "../kingdom";
import type { Attacker, Resettable, Speaker } from "../roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

export interface EnemyTraits extends Traits, Numbers<"hp" | "damage" | "hitChance" | "reach"> {
  readonly behaviors: readonly Behavior<Kingdom, Enemy>[];
}

/** Acts by its behaviors, remembers a fight, and is swept away by a reset. */
export abstract class Enemy<T extends EnemyTraits = EnemyTraits>
  extends Actor<Kingdom>
  implements Attacker, Resettable, Speaker
{
  hasDrunk = false;
  protected isEngaged = false;

  constructor(protected readonly traits: T) {
    super(traits, traits.hp, traits.behaviors);
  }

  get reach(): number {
    return this.traits.reach;
  }

  override hasCapability(capability: Status): boolean {
    return capability === Status.Hostile || super.hasCapability(capability);
  }

  lines(): readonly string[] {
    return this.appearance.lines ?? [];
  }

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

  /** Its own, whatever it carries: that is only there to be dropped. */
  protected override chooseWeapon(): Weapon {
    const { appearance, damage, hitChance } = this.traits;
    return { verb: appearance.verb ?? "hits", damage, hitChance };
  }
}
