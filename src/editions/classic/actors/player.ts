import type { Weapon } from "../../../engine/weapon";
import { Mario, MARIO, type MarioConfig } from "../../../game/actors/mario";
import type { Appearance } from "../../../game/appearance";
import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { removeEffect } from "../../../game/effects";
import type { Resettable } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { MarioWorld } from "../../../game/world/mario-world";

/** Classic's Mario, who fights with his fists or with the best weapon that he carries. */
class Player extends Mario<MarioConfig & Numbers<"damage" | "hitChance">> implements Resettable {
  override get appearance(): Appearance {
    const { appearance } = this.config;
    return this.hasCapability(Status.Tall) ? { ...appearance, glyph: "M" } : appearance;
  }

  reset(world: MarioWorld): void {
    this.heal();
    for (const { effect } of this.effects) removeEffect(this, effect, world);
  }

  /** The best weapon is the one that does the most damage on average. */
  protected override chooseWeapon(): Weapon {
    const worth = ({ damage, hitChance }: Weapon): number => damage * hitChance;
    let best: Weapon | undefined;
    for (const { weapon } of this.inventory) {
      if (weapon && (!best || worth(weapon) > worth(best))) best = weapon;
    }
    const { damage, hitChance } = this.config;
    return best ?? { verb: "punches", damage, hitChance };
  }
}

export const mario = defineKind(Player, {
  ...MARIO,
  numbers: { hp: 100, coins: 0, damage: 5, hitChance: 0.5 },
  about: "you; M while tall",
});
