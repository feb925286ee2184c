import { wasteOf, type Offer } from "../../../game/offers";
import type { Forecast } from "../../../game/forecast";
import type { MenuEntry } from "../../../playthrough/playthrough";
import { CORNERED } from "./corners";
import { harmPlace, heartAtStake } from "./harm";
import {
  a,
  capitalised,
  count,
  DIRECTION_NAMES,
  percent,
  the,
  waterGain,
  type Named,
} from "../names";
import { THROWS } from "../events/perks";
import type { Label } from "./label";
import { optionLabel } from "./picks";
import { outcomesOf } from "./previews";
import { wasteText } from "./waste";

type Labeller<T extends Offer["type"]> = (offer: Extract<Offer, { type: T }>) => Label;

/**
 * Shortens a name to its last word, such as "mushroom", unless the kind has a short name of its
 * own.
 */
export const shortName = ({ name, shortName: short }: Named): string =>
  short ?? name.slice(name.lastIndexOf(" ") + 1).toLowerCase();

const LABELLERS: { readonly [T in Offer["type"]]: Labeller<T> } = {
  move: ({ direction, ground, hazard }) => {
    const way = DIRECTION_NAMES[direction];
    const action = `Walk ${way}${ground.isPlain ? "" : ` onto ${the(ground)}`}`;
    if (!hazard) return { action, brief: ground.isPlain ? way : shortName(ground) };
    const { source, damage } = hazard;
    return {
      action,
      terms: `${source.verb ?? "hurts"} for ${damage}`,
      brief: `${shortName(source)} -${damage}`,
    };
  },
  trample: ({ ground }) => ({
    action: `Flatten ${the(ground)}`,
    terms: "leaves a coin",
    brief: "flatten",
  }),
  swap: ({ target }) => ({ action: `Change places with ${the(target)}`, brief: "swap places" }),
  jump: ({ ground, jumpChance, fallDamage }) => ({
    action: `Jump onto ${the(ground)}`,
    terms: percent(jumpChance) + (jumpChance < 1 ? `, a fall costs ${fallDamage}` : ""),
    brief: `jump ${percent(jumpChance)}${jumpChance < 1 ? ` -${fallDamage}` : ""}`,
  }),
  attack: ({ target, hitChance, damage }) => ({
    action: `Attack ${the(target)}`,
    terms: `${percent(hitChance)}, ${damage} damage`,
    brief: `hit ${target.glyph} ${percent(hitChance)}`,
  }),
  smash: ({ target, leaves }) => ({
    action: `Smash ${the(target)}`,
    terms: leaves && `leaves ${a({ name: shortName(leaves) })}`,
    brief: `smash ${shortName(target)}`,
  }),
  leap: ({ direction, ground, target, isGlide }) => {
    const way = DIRECTION_NAMES[direction];
    if (target) return { action: `Stomp ${the(target)}, ${way}`, brief: `stomp ${target.glyph}` };
    return {
      action: `${isGlide ? "Glide" : "Leap"} ${way}${ground.isPlain ? "" : ` onto ${the(ground)}`}`,
      brief: `leap ${direction}`,
    };
  },
  shove: ({ direction, target }) => ({
    action: `Shove ${the(target)} ${DIRECTION_NAMES[direction]}`,
    brief: `shove ${target.glyph}`,
  }),
  open: ({ way, target, tool, leaves }) => ({
    action: `Open ${the(target)}, ${DIRECTION_NAMES[way]}`,
    terms: `uses up ${the(tool)}, leaves ${a({ name: shortName(leaves) })}`,
    brief: `open ${shortName(target)}`,
  }),
  throw: ({ missile, direction }) => ({
    action: `${THROWS[missile].label} ${DIRECTION_NAMES[direction]}`,
    brief: `throw ${direction}`,
  }),
  restart: ({ usesLeft }) => ({
    action: "Reset the level",
    terms: `all as it began; ${usesLeft} left`,
    brief: "reset",
  }),
  choose: ({ option, balance }) => optionLabel(option, balance),
  wait: () => ({ action: "Wait", brief: "wait" }),
  reset: ({ usesLeft }) => ({
    action: "Reset the world",
    terms: `heals Mario, clears enemies and coins; ${usesLeft} left`,
    brief: "reset",
  }),
  pickup: ({ item, amount, rule }) => ({
    action: `Pick up ${the(item)}`,
    terms: amount === undefined ? rule : `$${amount}`,
    brief: `get ${amount === undefined ? shortName(item) : `$${amount}`}`,
  }),
  drop: ({ item }) => ({ action: `Drop ${the(item)}`, brief: `drop ${shortName(item)}` }),
  consume: ({ item }) => ({
    action: `${capitalised(item.usage ?? "eat")} ${the(item)}`,
    terms: item.about,
    brief: `${item.usage ?? "eat"} ${shortName(item)}`,
  }),
  buy: ({ item, price, balance, rule }) => ({
    action: `Buy ${the(item)}`,
    terms: `$${price}${price > balance ? `, $${price - balance} short` : ""}${rule ? `; ${rule}` : ""}`,
    brief: `${shortName(item)} $${price}`,
  }),
  talk: ({ target }) => ({ action: `Talk to ${the(target)}`, brief: "talk" }),
  rescue: ({ target }) => ({
    action: `Free ${the(target)}`,
    brief: `free ${capitalised(shortName(target))}`,
  }),
  warp: ({ zone }) => ({ action: `Warp to ${zone}`, brief: "warp" }),
  fill: ({ water, portions }) => ({
    action: `Fill the bottle with ${water} water`,
    terms: `it holds ${count(portions, "portion")}`,
    brief: "fill bottle",
  }),
  drink: ({ water, gain }) => ({
    action: `Drink ${water} water`,
    terms: waterGain(water, gain),
    brief: `drink ${waterGain(water, gain).replace("damage", "dmg")}`,
  }),
};

export function labelOf(offer: Offer): Label {
  const label = (LABELLERS[offer.type] as Labeller<typeof offer.type>)(offer);
  const waste = wasteOf(offer);
  if (!waste) return label;
  // The usual terms promise a gain, so only a price is kept.
  const price = offer.type === "buy" ? `${label.terms ?? ""}; ` : "";
  return { ...label, terms: price + wasteText(waste), brief: `${label.brief} (wasted)` };
}

export const isDangerous = ({ risk }: Forecast): boolean => risk === "deadly" || risk === "heavy";

/** Gives the word that flags a dangerous choice, and a phrase that explains the danger. */
export function warning(forecast: Forecast): { flag: string; text: string } {
  const { source, harm, risk, preview } = forecast;
  const what = source ? the(source) : "this";
  if (preview) {
    const text = `${forecast.isWorstCase ? "may lose" : "loses"} ${heartAtStake(forecast)} ${harmPlace(forecast)}`;
    return { flag: risk === "deadly" ? "DANGER" : "HURT", text };
  }
  return risk === "deadly"
    ? { flag: "DANGER", text: `${what} could kill Mario (up to ${harm})` }
    : { flag: "RISK", text: `${what} could take up to ${harm} HP` };
}

/** Labels a choice with its action and results, but without a warning of harm. */
export function plainLabel({ offer, forecast }: MenuEntry): string {
  const { action, terms } = labelOf(offer);
  const all = [...(terms ? [terms] : []), ...outcomesOf(forecast).map(({ text }) => text)];
  return all.length > 0 ? `${action} (${all.join(", ")})` : action;
}

export function fullLabel(entry: MenuEntry): string {
  const { forecast } = entry;
  const label = plainLabel(entry);
  if (!isDangerous(forecast) && !entry.corners) return label;
  const { flag, text } = entry.corners ? CORNERED : warning(forecast);
  return `${label} - ${flag}: ${text}`;
}

export function menuLines(menu: readonly MenuEntry[]): string[] {
  return menu.map((entry) => `${entry.key}: ${fullLabel(entry)}`);
}

export const NO_OTHER_ACTION = "There is no other action this turn.";
