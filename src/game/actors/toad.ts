import { Actor } from "../../engine/actor";
import { TradeAction } from "../actions/items/trade-action";
import type { MenuAction } from "../actions/menu-action";
import { ToadConverseAction } from "../actions/toad-converse-action";
import type { Nature } from "../content/kind";
import type { Kingdom, Traits } from "../kingdom";
import type { Speaker } from "../roles/actor-roles";
import { isRationed } from "../roles/item-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

export interface ToadTraits extends Traits {
  /** Lines that he leaves out while Mario has what they urge him to get. */
  readonly advice: readonly { readonly line: string; readonly unless: Status }[];
}

export class Toad extends Actor<Kingdom> implements Speaker {
  static readonly nature: Nature = {
    kind: "toad",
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

  constructor(private readonly traits: ToadTraits) {
    super(traits);
  }

  override allowableActions({ content, mario }: MarioWorld): MenuAction[] {
    const wares = content.stock.filter(
      ({ kind: { specimen } }) => !isRationed(specimen) || specimen.isInStock(mario),
    );
    return [new ToadConverseAction(this), ...wares.map((ware) => new TradeAction(ware))];
  }

  lines({ mario }: MarioWorld): readonly string[] {
    const advice = this.traits.advice.filter(({ unless }) => !mario.hasCapability(unless));
    return [...(this.appearance.lines ?? []), ...advice.map(({ line }) => line)];
  }
}
