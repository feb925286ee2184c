import { appearanceOf } from "../../game/kinds";
import type { Danger, Offer } from "../../game/offers";
import { capitalised, DIRECTION_NAMES, nameOf, the } from "../../playthrough/names";
import type { MenuEntry } from "../../playthrough/playthrough";
import { count, waterGain } from "./messages";

export interface Label {
  /** The deed alone: "Jump onto the wall". */
  readonly deed: string;
  /** Its odds and costs: "80%, a fall costs 20". */
  readonly terms?: string | undefined;
  /** For the full screen's small cells. */
  readonly brief: string;
}

type Labeller<T extends Offer["type"]> = (offer: Extract<Offer, { type: T }>) => Label;

export const percent = (chance: number): string => `${Number((chance * 100).toFixed(1))}%`;

/** The last word of a name is enough beside the others: "mushroom". */
const shortName = (kind: string): string => nameOf(kind).split(" ").at(-1)?.toLowerCase() ?? kind;

const LABELLERS: { readonly [T in Offer["type"]]: Labeller<T> } = {
  move: ({ direction, ground, damage, tramples }) => {
    const way = DIRECTION_NAMES[direction];
    if (tramples)
      return { deed: `Flatten ${the(ground)}`, terms: "leaves a coin", brief: "flatten" };
    const isPlain = ["dirt", "floor"].includes(ground);
    return {
      deed: `Walk ${way}${isPlain ? "" : ` onto ${the(ground)}`}`,
      terms: damage > 0 ? `burns for ${damage}` : undefined,
      brief: damage > 0 ? `burn -${damage}` : isPlain ? way : shortName(ground),
    };
  },
  swap: ({ target }) => ({ deed: `Change places with ${the(target)}`, brief: "swap places" }),
  jump: ({ ground, jumpChance, fallDamage }) => ({
    deed: `Jump onto ${the(ground)}`,
    terms: percent(jumpChance) + (jumpChance < 1 ? `, a fall costs ${fallDamage}` : ""),
    brief: `jump ${percent(jumpChance)}${jumpChance < 1 ? ` -${fallDamage}` : ""}`,
  }),
  attack: ({ target, hitChance, damage }) => ({
    deed: `Attack ${the(target)}`,
    terms: `${percent(hitChance)}, ${damage} damage`,
    brief: `hit ${appearanceOf(target)?.glyph ?? ""} ${percent(hitChance)}`,
  }),
  smash: ({ target }) => ({
    deed: `Smash ${the(target)}`,
    terms: "leaves a mushroom",
    brief: `smash ${shortName(target)}`,
  }),
  wait: () => ({ deed: "Wait", brief: "wait" }),
  reset: ({ usesLeft }) => ({
    deed: "Reset the world",
    terms: `heals Mario, clears enemies and coins; ${usesLeft} left`,
    brief: "reset",
  }),
  pickup: ({ item, amount }) => ({
    deed: `Pick up ${the(item)}`,
    terms: amount === undefined ? undefined : `$${amount}`,
    brief: `get ${amount === undefined ? shortName(item) : `$${amount}`}`,
  }),
  drop: ({ item }) => ({ deed: `Drop ${the(item)}`, brief: `drop ${shortName(item)}` }),
  consume: ({ item, effect }) => ({
    deed: `Eat ${the(item)}`,
    terms: effect,
    brief: `eat ${shortName(item)}`,
  }),
  buy: ({ item, price, balance }) => ({
    deed: `Buy ${the(item)}`,
    terms: `$${price}${price > balance ? `, $${price - balance} short` : ""}`,
    brief: `${shortName(item)} $${price}`,
  }),
  talk: ({ target }) => ({ deed: `Talk to ${the(target)}`, brief: "talk" }),
  rescue: ({ target }) => ({
    deed: `Free ${the(target)}`,
    brief: `free ${capitalised(shortName(target))}`,
  }),
  warp: ({ zone }) => ({ deed: `Warp to ${zone}`, brief: "warp" }),
  fill: ({ water, portions }) => ({
    deed: `Fill the bottle with ${water} water`,
    terms: `it holds ${count(portions, "portion")}`,
    brief: "fill bottle",
  }),
  drink: ({ water, gain }) => ({
    deed: `Drink ${water} water`,
    terms: waterGain(water, gain),
    brief: `drink ${waterGain(water, gain).replace("damage", "dmg")}`,
  }),
};

export function labelOf(offer: Offer): Label {
  return (LABELLERS[offer.type] as Labeller<typeof offer.type>)(offer);
}

export function warning({ cause, damage }: Danger): string {
  return `${the(cause)} could kill Mario (up to ${damage})`;
}

export function fullLabel({ offer, danger }: MenuEntry): string {
  const { deed, terms } = labelOf(offer);
  return `${deed}${terms ? ` (${terms})` : ""}${danger ? ` - DANGER: ${warning(danger)}` : ""}`;
}

export function menuLines(menu: readonly MenuEntry[]): string[] {
  return menu.map((entry) => `${entry.key}: ${fullLabel(entry)}`);
}
