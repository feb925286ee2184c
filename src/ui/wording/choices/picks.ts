import type { PickOption } from "../../../game/picks";
import { cardOf, priceText } from "../quest/options";
import type { Label } from "./label";

/** Puts the card of a pick's option into one line. */
export function optionLabel(option: PickOption, balance = Infinity): Label {
  const { title, tags, price, lines } = cardOf(option);
  const cost = price === undefined ? [] : [priceText(price, balance)];
  const terms = [...cost, tags.join(", "), ...lines.map(({ text }) => text)].filter(Boolean);
  return { action: title, terms: terms.join("; ") || undefined, brief: title };
}
