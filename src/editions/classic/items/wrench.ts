import { Item } from "../../../engine/item";
import type { Weapon } from "../../../engine/weapon";
import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import type { Durable } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { Config, GameActor, MarioTypes } from "../../../game/types";

/** A weapon that also lets its carrier smash shells. */
class Wrench extends Item<MarioTypes> implements Durable {
  override readonly weapon: Weapon;

  constructor(config: Config & Numbers<"damage" | "hitChance">) {
    super(config);
    const { appearance, damage, hitChance } = config;
    this.weapon = { verb: appearance.verb ?? "hits", damage, hitChance };
  }

  isSpareFor({ inventory }: GameActor): boolean {
    return inventory.some(({ kind }) => kind === this.kind);
  }
}

export const wrench = defineKind(Wrench, {
  id: "wrench",
  glyph: "w",
  letter: "w",
  name: "Wrench",
  tone: "water",
  verb: "whacks",
  capabilities: [Status.BreaksKoopaShell],
  numbers: { price: 200, damage: 50, hitChance: 0.8 },
  about: ({ damage }) => `${damage} damage; smashes shells`,
});
