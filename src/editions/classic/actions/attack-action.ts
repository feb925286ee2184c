import { directionTo, type Direction } from "../../../engine/geometry";
import type { Weapon } from "../../../engine/weapon";
import {
  DirectedAction,
  type MenuAction,
  type Possibility,
} from "../../../game/actions/menu-action";
import { damageTo, harm } from "../../../game/combat/harm";
import { refTo } from "../../../game/events";
import type { Offer } from "../../../game/offers";
import { Status } from "../../../game/status";
import type { GameAction, GameActor, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { leaveFire } from "../items/fire";

/** Something more that a hit does to the target's tile. */
type HitEffect = (tile: Tile, world: MarioWorld) => void;

/** One attack, by Mario or on him. The target supplies the action that its defeat leads to. */
export class AttackAction extends DirectedAction implements MenuAction {
  readonly verb = "attack";

  constructor(
    private readonly attacker: GameActor,
    private readonly target: GameActor,
    private readonly weapon: Weapon,
    private readonly defeatedAction: GameAction | undefined,
    private readonly effects: readonly HitEffect[],
  ) {
    super();
  }

  /** Makes the attack with the attacker's best weapon and present powers, if it has a weapon. */
  static by(attacker: GameActor, target: GameActor): AttackAction | undefined {
    const { weapon } = attacker;
    const effects = attacker.hasCapability(Status.Fiery) ? [leaveFire] : [];
    const defeated = target.defeatedAction?.(attacker.kind);
    return weapon && new AttackAction(attacker, target, weapon, defeated, effects);
  }

  get direction(): Direction {
    return directionTo(this.attacker.location, this.target.location);
  }

  execute(world: MarioWorld): void {
    const { attacker, target, weapon, damage } = this;
    const parties = { attacker: refTo(attacker), target: refTo(target) };
    attacker.onFight?.();
    target.onFight?.();
    if (!world.dice.of("luck").chance(weapon.hitChance)) {
      world.report({ type: "missed", ...parties });
      return;
    }
    world.report({ type: "attacked", ...parties, verb: weapon.verb, damage });
    for (const effect of this.effects) effect(target.location, world);
    harm(target, damage, this.defeatedAction, world);
  }

  offer(): Offer {
    const { direction, target, weapon, damage } = this;
    const { hitChance } = weapon;
    return { type: "attack", direction, target: target.appearance, hitChance, damage };
  }

  possibilities(): Possibility[] {
    const { attacker, target, weapon, damage } = this;
    const isSureToFall = weapon.hitChance === 1 && damage >= target.hp;
    return [{ at: attacker.location, removed: isSureToFall ? target : undefined }];
  }

  /** An invincible attacker defeats any target with one hit. */
  private get damage(): number {
    const { attacker, target, weapon } = this;
    return damageTo(target, attacker.hasCapability(Status.Invincible) ? target.hp : weapon.damage);
  }
}
