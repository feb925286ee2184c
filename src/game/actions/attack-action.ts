import { directionTo, type Direction } from "../../engine/geometry";
import type { Weapon } from "../../engine/weapon";
import { dangerAt } from "../danger";
import { refer } from "../events";
import { damageTo, harm } from "../harm";
import { leaveFire } from "../items/fire";
import type { GameActor, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Danger, Offer } from "../offers";
import { Status } from "../status";
import { DirectedAction, type MenuAction } from "./menu-action";

/** Something more that a hit does to the target's tile. */
export type HitEffect = (tile: Tile, world: MarioWorld) => void;

/** One blow, by Mario or at him. What a defeat means is the target's own business. */
export class AttackAction extends DirectedAction implements MenuAction {
  protected readonly verb = "attack";

  constructor(
    private readonly attacker: GameActor,
    private readonly target: GameActor,
    private readonly weapon: Weapon,
    private readonly effects: readonly HitEffect[],
  ) {
    super();
  }

  /** The attack with the attacker's best weapon and present powers, if it can attack at all. */
  static by(attacker: GameActor, target: GameActor): AttackAction | undefined {
    const { weapon } = attacker;
    const effects = attacker.hasCapability(Status.Fiery) ? [leaveFire] : [];
    return weapon && new AttackAction(attacker, target, weapon, effects);
  }

  protected get direction(): Direction {
    return directionTo(this.attacker.location, this.target.location);
  }

  execute(world: MarioWorld): void {
    const { attacker, target, weapon, damage } = this;
    const parties = { attacker: refer(attacker), target: refer(target) };
    attacker.onFight?.();
    target.onFight?.();
    if (!world.dice.luck.chance(weapon.hitChance)) {
      world.report({ type: "missed", ...parties });
      return;
    }
    world.report({ type: "attacked", ...parties, verb: weapon.verb, damage });
    for (const effect of this.effects) effect(target.location, world);
    harm(target, damage, attacker.kind, world);
  }

  offer(): Offer {
    const { direction, target, weapon, damage } = this;
    return { type: "attack", direction, target: target.kind, hitChance: weapon.hitChance, damage };
  }

  danger(world: MarioWorld): Danger | undefined {
    return dangerAt(this.attacker.location, world);
  }

  private get damage(): number {
    const { attacker, target, weapon } = this;
    return damageTo(target, attacker.hasCapability(Status.Invincible) ? target.hp : weapon.damage);
  }
}
