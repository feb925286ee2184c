import { DIRECTIONS } from "../../engine/geometry";
import { Item } from "../../engine/item";
import type { Weapon } from "../../engine/weapon";
import { OpenShellAction } from "../actions/items/open-shell-action";
import type { MenuAction } from "../actions/menu-action";
import type { Nature } from "../content/kind";
import { isShell } from "../fight/shove";
import { weaponOf, type WeaponTraits } from "../fight/weapon";
import type { GameActor, Kingdom } from "../kingdom";
import type { Durable } from "../roles/item-roles";
import type { MarioWorld } from "../world/mario-world";

interface WrenchTraits extends WeaponTraits {
  /** With this, it is used up on a shell, which leaves an item of this kind. */
  readonly prize?: string;
}

export class Wrench extends Item<Kingdom> implements Durable {
  static readonly nature: Nature = {
    kind: "wrench",
    glyph: "w",
    letter: "w",
    name: "Wrench",
    tone: "water",
    verb: "whacks",
  };
  override readonly weapon: Weapon | undefined;

  constructor(private readonly traits: WrenchTraits) {
    super(traits);
    this.weapon = weaponOf(traits);
  }

  isSpareFor({ inventory }: GameActor): boolean {
    return this.traits.prize === undefined && inventory.some(({ kind }) => kind === this.kind);
  }

  /** Of several shells, the first clockwise from the north. */
  override allowableActions({ mario }: MarioWorld): MenuAction[] {
    const { prize } = this.traits;
    if (prize === undefined || !mario.inventory.includes(this)) return [];
    for (const way of DIRECTIONS) {
      const shell = mario.location.toward(way)?.actor;
      if (shell && isShell(shell)) return [new OpenShellAction(this, shell, way, prize)];
    }
    return [];
  }
}
