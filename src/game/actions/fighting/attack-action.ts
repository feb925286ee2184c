import { directionTo, type Direction } from "../../../engine/geometry";
import type { Weapon } from "../../../engine/weapon";
import { refer } from "../../events";
import { damageTo, harm } from "../../fight/harm";
import { threatsTo } from "../../forecast/threats";
import type { Outlook } from "../../forecast/worst-case";
import { leaveFire } from "../../items/fire";
import type { GameAction, GameActor, Tile } from "../../kingdom";
import type { Offer } from "../../offers";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { DirectedAction, type MenuAction } from "../menu-action";

/** Something more that a hit does to the target's tile. */
export type HitEffect = (tile: Tile, world: MarioWorld) => void;

/** One blow, by Mario or at him. The target hands in what its defeat means. */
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

  /** The attack with the attacker's best weapon and present powers, if it can attack at all. */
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
    const parties = { attacker: refer(attacker), target: refer(target) };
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

  outlooks(world: MarioWorld): Outlook[] {
    const { attacker, target, weapon, damage } = this;
    const isSureToFall = weapon.hitChance === 1 && damage >= target.hp;
    return [{ threats: threatsTo(attacker.location, world, isSureToFall ? target : undefined) }];
  }

  private get damage(): number {
    const { attacker, target, weapon } = this;
    return damageTo(target, attacker.hasCapability(Status.Invincible) ? target.hp : weapon.damage);
  }
}
