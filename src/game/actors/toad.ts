import { Actor } from "../../engine/actor";
import type { MenuAction } from "../actions/menu-action";
import { ToadConverseAction } from "../actions/toad-converse-action";
import { TradeAction } from "../actions/trade-action";
import type { Appearance } from "../appearance";
import type { Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import { isPurchasable, type Speaker } from "../roles";
import { Status } from "../status";

export class Toad extends Actor<Kingdom> implements Speaker {
  readonly kind = "toad";
  protected override readonly capabilities = [Status.Trader];
  readonly appearance: Appearance = {
    glyph: "O",
    name: "Toad",
    tone: "friend",
    about: "talks and trades",
    isNamed: true,
  };

  override allowableActions(world: MarioWorld): MenuAction[] {
    const actions: MenuAction[] = [new ToadConverseAction(this)];
    for (const kind of world.itemKinds) {
      const ware = kind.create(world.rules);
      if (isPurchasable(ware) && ware.isInStock?.(world) !== false) {
        actions.push(new TradeAction(ware));
      }
    }
    return actions;
  }

  lines({ mario }: MarioWorld): readonly string[] {
    const lines = [
      "The Princess is depending on you! You are our only hope.",
      "Being imprisoned in these walls can drive a fungus crazy :(",
    ];
    if (!mario.hasCapability(Status.BreaksKoopaShell)) {
      lines.push("You might need a wrench to smash Koopa's hard shells.");
    }
    if (!mario.hasCapability(Status.Invincible)) {
      lines.push("You better get back to finding the Power Stars.");
    }
    return lines;
  }
}
