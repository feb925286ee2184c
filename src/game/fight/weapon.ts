import type { Weapon } from "../../engine/weapon";
import type { Traits } from "../kingdom";

/** Only for a fight with dice. */
export interface WeaponTraits extends Traits {
  readonly damage?: number;
  readonly hitChance?: number;
}

export const weaponOf = ({
  appearance,
  damage,
  hitChance = 1,
}: WeaponTraits): Weapon | undefined =>
  damage === undefined ? undefined : { verb: appearance.verb ?? "hits", damage, hitChance };
