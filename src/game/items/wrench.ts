import { Item } from "../../engine/item";
import type { Weapon } from "../../engine/weapon";
import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import type { Kingdom, Traits } from "../kingdom";
import { Status } from "../status";

export class Wrench extends Item<Kingdom> {
  static readonly nature: Nature = {
    kind: "wrench",
    glyph: "w",
    letter: "w",
    name: "Wrench",
    tone: "water",
    verb: "whacks",
    capabilities: [Status.BreaksKoopaShell],
  };
  override readonly weapon: Weapon;

  constructor(traits: Traits & Numbers<"damage" | "hitChance">) {
    super(traits);
    const { appearance, damage, hitChance } = traits;
    this.weapon = { verb: appearance.verb ?? "hits", damage, hitChance };
  }
}
