import { Actor } from "../../engine/actor";
import type { Weapon } from "../../engine/weapon";
import { GameOverAction } from "../actions/fighting/game-over-action";
import type { Appearance } from "../appearance";
import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import { lift } from "../effects";
import type { GameAction, GameArchive, Kingdom, Traits } from "../kingdom";
import type { Resettable } from "../roles/shared-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

export interface MarioTraits extends Traits, Numbers<"hp" | "coins"> {
  readonly fist?: Weapon;
}

/** The player. He has no behaviors: his action comes from the menu. */
export class Mario extends Actor<Kingdom> implements Resettable {
  static readonly nature: Nature = {
    kind: "mario",
    glyph: "m",
    name: "Mario",
    pronoun: "he",
    tone: "hero",
    capabilities: [Status.Hero],
  };
  /** The turns until he can leap again. */
  leapIn = 0;
  /** With his present power-up, where they are counted. */
  throwsMade = 0;

  constructor(private readonly traits: MarioTraits) {
    super(traits, traits.hp);
  }

  get pocketMoney(): number {
    return this.traits.coins;
  }

  override get appearance(): Appearance {
    const { appearance } = this.traits;
    return this.hasCapability(Status.Tall) ? { ...appearance, glyph: "M" } : appearance;
  }

  override defeatedAction(cause: string): GameAction {
    return new GameOverAction(cause);
  }

  reset(world: MarioWorld): void {
    this.heal();
    for (const { effect } of this.spells) lift(this, effect, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.leapIn = archive.count("leapIn", this.leapIn);
    this.throwsMade = archive.count("throwsMade", this.throwsMade);
  }

  /** Of several, the one that does most on average. */
  protected override chooseWeapon(): Weapon | undefined {
    const worth = ({ damage, hitChance }: Weapon): number => damage * hitChance;
    let best: Weapon | undefined;
    for (const { weapon } of this.inventory) {
      if (weapon && (!best || worth(weapon) > worth(best))) best = weapon;
    }
    return best ?? this.traits.fist;
  }
}
