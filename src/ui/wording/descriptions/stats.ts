import { WARNING_TURNS } from "../../../game/effects";
import type { StatusView } from "../../../playthrough/actor-view";
import type { ItemView } from "../../../playthrough/tile-view";
import type { View } from "../../../playthrough/view";
import { count, percent } from "../names";

export function statusText({
  effect: { name: status },
  turnsLeft,
  throwsLeft,
}: StatusView): string {
  if (throwsLeft !== undefined) return `${status}, ${count(throwsLeft, "throw")}`;
  if (turnsLeft === undefined) return status;
  return `${status} ${count(turnsLeft, "turn")}${turnsLeft <= WARNING_TURNS ? "!" : ""}`;
}

export function attackText({ mario: { weapon } }: View): string {
  return weapon ? `${weapon.damage} at ${percent(weapon.hitChance)}` : "none";
}

export function itemText(item: ItemView): string {
  const { name } = item.appearance;
  if (item.portions)
    return `${name} (${tally(item.portions.toReversed(), String).join(", ") || "empty"})`;
  return item.tickCarried && item.turnsLeft !== undefined
    ? `${name} (${item.turnsLeft} left)`
    : name;
}

/** Words each thing, and counts those that are alike: "Super Mushroom x2". */
export function tally<T>(things: readonly T[], text: (thing: T) => string): string[] {
  const counts = new Map<string, number>();
  for (const words of things.map(text)) counts.set(words, (counts.get(words) ?? 0) + 1);
  return [...counts].map(([words, times]) => (times > 1 ? `${words} x${times}` : words));
}

export function carriedText({ inventory }: View): string[] {
  return tally(inventory, itemText);
}

export const badgesText = ({ mario: { badges } }: View): string[] =>
  badges.length > 0 ? [`Badges ${badges.map(({ name }) => name).join(", ")}`] : [];

/** Once a level has ended, "Time is up" would read as the reason why. */
export function clockText({ timeLeft, outcome }: View): string[] {
  if (timeLeft === undefined) return [];
  if (timeLeft > 0) return [`Clock ${timeLeft}`];
  return outcome === "playing" ? ["Time is up"] : [];
}

export const leapText = ({ leapIn }: View): string =>
  leapIn > 0 ? `Leap in ${count(leapIn, "turn")}` : "Leap ready";

export const chainText = ({ chain, nextPay }: View): string =>
  `Chain ${chain}: next pays $${nextPay}`;

export const chargesText = ({ charges }: View): string[] =>
  charges ? [`Charges ${charges.now}/${charges.most}`] : [];
