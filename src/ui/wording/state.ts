import { Status } from "../../game/status";
import { nameOf } from "../../playthrough/names";
import type { ItemView } from "../../playthrough/tile-view";
import { WARNING_TURNS, type StatusView, type View } from "../../playthrough/view";
import { percent } from "./labels";
import { count } from "./messages";

export function statusText({ status, turnsLeft }: StatusView): string {
  if (turnsLeft === undefined) return status;
  return `${status} ${count(turnsLeft, "turn")}${turnsLeft <= WARNING_TURNS ? "!" : ""}`;
}

export function attackText({ mario: { weapon } }: View): string {
  return weapon ? `${weapon.damage} at ${percent(weapon.hitChance)}` : "none";
}

function itemText(item: ItemView): string {
  const name = nameOf(item.kind);
  if (item.portions)
    return `${name} (${tally(item.portions.toReversed(), String).join(", ") || "empty"})`;
  return item.tickCarried ? `${name} (${item.turnsLeft ?? 0} left)` : name;
}

/** Things alike are counted: "Super Mushroom x2". */
export function tally<T>(things: readonly T[], text: (thing: T) => string): string[] {
  const counts = new Map<string, number>();
  for (const words of things.map(text)) counts.set(words, (counts.get(words) ?? 0) + 1);
  return [...counts].map(([words, times]) => (times > 1 ? `${words} x${times}` : words));
}

export function carriedText({ inventory }: View): string[] {
  return tally(inventory, itemText);
}

/** All of Mario's state but the turn, in one line. */
export function stateText(view: View): string {
  const { mario, coins, statuses } = view;
  const carried = carriedText(view);
  return [
    `HP ${mario.hp}/${mario.maxHp}`,
    `Coins $${coins}`,
    ...statuses.map(statusText),
    ...(carried.length > 0 ? [`Carrying ${carried.join(", ")}`] : []),
  ].join(" | ");
}

export function inventoryText(view: View): string[] {
  const lines = tally(view.inventory, (item) => `${itemText(item)}: ${item.appearance.about}.`);
  return [
    `Mario has $${view.coins}, and his attack is ${attackText(view)}.`,
    ...(lines.length > 0 ? lines : ["He carries nothing."]),
  ];
}

/** The next step of the story, judged by what Mario has and sees. */
export function goalText(view: View): string {
  const { mario, actors, features, coins, rules } = view;
  const sees = (capability: Status): boolean =>
    actors.some((actor) => actor.hasCapability(capability));
  if (view.outcome !== "playing") return view.outcome === "won" ? "Peach is free!" : "Try again";
  if (mario.hasCapability(Status.UnlocksHandcuffs)) return "Bring the key to Peach (P)";
  if (
    features.some(({ items }) => items.some((item) => item.hasCapability(Status.UnlocksHandcuffs)))
  ) {
    return "Pick up the key (k)";
  }
  if (!mario.hasCapability(Status.BreaksKoopaShell) && sees(Status.Trader)) {
    const { price } = rules.wrench;
    return coins >= price ? "Buy the wrench from Toad (O)" : `Collect $${price} for Toad's wrench`;
  }
  return sees(Status.UnlocksHandcuffs)
    ? "Beat Bowser (B) for the key"
    : "Grow strong, then take a pipe (C)";
}
