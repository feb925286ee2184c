import { defineKind } from "../../../game/content/kind";
import { ruleTable } from "../../../game/content/rules";
import { FIRE_FLOWER, PowerUp } from "../../../game/items/power-up";
import { Status } from "../../../game/status";
import { burn } from "../rules/strike";
import { powerUpEffect, throwActions, upToFirstActor, type Throw } from "../rules/throw";

export const FIREBALL = ruleTable("fireball", { reach: 4 });

export const FIRE: Throw = {
  missile: "fire",
  path: upToFirstActor,
  land(path, world) {
    for (const tile of path) tile.ground.onBurn?.(tile, world);
    const end = path.at(-1);
    if (end) burn(end, world.mario.kind, world);
  },
};

export const FIERY = powerUpEffect({
  name: "fiery",
  grants: [Status.Fiery],
  about: "he can throw fire",
  actions: throwActions(FIREBALL, FIRE),
});

export const fireFlower = defineKind(PowerUp, {
  ...FIRE_FLOWER,
  numbers: { price: 20 },
  extraNumbers: { heal: 0 },
  about: "throw fire, which strikes the first in its lane",
  configure: () => ({ effect: FIERY }),
});
