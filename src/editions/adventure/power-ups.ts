import { kind, type Definition } from "../../game/content/kind";
import { Feather } from "../../game/items/feather";
import { IceFlower } from "../../game/items/ice-flower";
import { PowerStar } from "../../game/items/power-star";
import { SuperMushroom } from "../../game/items/super-mushroom";
import { Wrench } from "../../game/items/wrench";
import { Yoshi } from "../../game/items/yoshi";
import { CAPED, ICY, INVINCIBLE, RIDING } from "../../game/perks/power-ups";

/** Toad sells none of these unless a world gives it a price. */
export const ADVENTURE_POWER_UPS: readonly Definition[] = [
  kind(IceFlower, {
    extras: { heal: 0 },
    fit: () => ({
      about: "throw ice, which freezes an enemy into a block that slides",
      effect: ICY,
    }),
  }),
  kind(Feather, {
    extras: { heal: 0 },
    fit: () => ({
      about: "a throw is a leap of three tiles",
      effect: CAPED,
    }),
  }),
  kind(Yoshi, {
    extras: { heal: 0 },
    fit: () => ({
      about: "a throw swallows an enemy, and the next spits an egg through a whole row",
      effect: RIDING,
    }),
  }),
  kind(PowerStar, {
    numbers: { turns: 6 },
    extras: { heal: 0 },
    fit: ({ turns }) => ({
      about: `for ${turns} turns nothing hurts, and a throw is a dash through enemies`,
      effect: INVINCIBLE,
    }),
  }),
  kind(Wrench, {
    fit: () => ({
      about: "used up on a shell alongside, it gets a mushroom out of it",
      prize: SuperMushroom.nature.kind,
    }),
  }),
];
