import { Actor } from "../../engine/actor";
import type { MenuAction } from "../actions/menu-action";
import { ToadConverseAction } from "../actions/toad-converse-action";
import { TradeAction } from "../actions/trade-action";
import type { KindInfo } from "../content/kind";
import { hasLimitedStock, type Speaker } from "../roles";
import { Status } from "../status";
import type { Config, MarioTypes } from "../types";
import type { MarioWorld } from "../world/mario-world";

export const TOAD: KindInfo = {
  id: "toad",
  glyph: "O",
  name: "Toad",
  pronoun: "he",
  tone: "friend",
  lines: [
    "The Princess is depending on you! You are our only hope.",
    "Being imprisoned in these walls can drive a fungus crazy :(",
  ],
  capabilities: [Status.Trader],
};

interface ToadConfig extends Config {
  /** Toad leaves out each of these lines while Mario has the capability that it urges him to get. */
  readonly advice?: readonly { readonly line: string; readonly unless: Status }[];
}

/** Talks to Mario and sells him items. */
export class Toad extends Actor<MarioTypes> implements Speaker {
  constructor(private readonly config: ToadConfig) {
    super(config);
  }

  override allowableActions({ content, mario }: MarioWorld): MenuAction[] {
    const wares = content.stock.filter(
      ({ kind: { prototype } }) => !hasLimitedStock(prototype) || prototype.isInStock(mario),
    );
    return [new ToadConverseAction(this), ...wares.map((ware) => new TradeAction(ware))];
  }

  lines({ mario }: MarioWorld): readonly string[] {
    const advice = (this.config.advice ?? []).filter(({ unless }) => !mario.hasCapability(unless));
    return [...(this.appearance.lines ?? []), ...advice.map(({ line }) => line)];
  }
}
