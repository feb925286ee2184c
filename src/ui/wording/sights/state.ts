import { KEY, WRENCH } from "../../../bot/wants";
import type { WorldPlan } from "../../../game/content/plan";
import { WARNING_TURNS } from "../../../game/effects";
import { mustFall, type Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { StatusView } from "../../../playthrough/actor-view";
import type { ItemView, Visible } from "../../../playthrough/tile-view";
import type { View } from "../../../playthrough/view";
import { count, percent, starring, the } from "../names";
import { badgeTitle } from "../events/perks";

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

function itemText(item: ItemView): string {
  const { name } = item.appearance;
  if (item.portions)
    return `${name} (${tally(item.portions.toReversed(), String).join(", ") || "empty"})`;
  return item.tickCarried && item.turnsLeft !== undefined
    ? `${name} (${item.turnsLeft} left)`
    : name;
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

export const badgesText = ({ mario: { badges } }: View): string[] =>
  badges.length > 0 ? [`Badges ${badges.map(({ name }) => name).join(", ")}`] : [];

export const clockText = ({ timeLeft }: View): string[] =>
  timeLeft === undefined ? [] : [timeLeft > 0 ? `Clock ${timeLeft}` : "Time is up"];

export const leapText = ({ leapIn }: View): string =>
  leapIn > 0 ? `Leap in ${count(leapIn, "turn")}` : "Leap ready";

export const chainText = ({ chain }: View): string => `Chain ${chain}: next pays $${chain + 1}`;

/** All of Mario's state but the turn, in one line. */
export function stateText(view: View): string {
  const { mario, coins } = view;
  const carried = carriedText(view);
  return [
    `${view.content.edition.hasHearts ? "Hearts" : "HP"} ${mario.hp}/${mario.maxHp}`,
    `Coins $${coins}`,
    ...(view.content.edition.verbs.includes("leap") ? [leapText(view)] : []),
    ...(view.chain > 0 ? [chainText(view)] : []),
    ...clockText(view),
    ...mario.statuses.map(statusText),
    ...badgesText(view),
    ...(carried.length > 0 ? [`Carrying ${carried.join(", ")}`] : []),
  ].join(" | ");
}

/** The line that a puzzle teaches by. Where there are dice, a description only sets the scene. */
export const lessonOf = ({ description, content }: WorldPlan): string[] =>
  description === "" || content.edition.hasDice ? [] : [description];

export function inventoryText(view: View): string[] {
  const lines = tally(
    view.inventory,
    (item) => `${itemText(item)}: ${starring(item.appearance.about, view.content)}.`,
  );
  const powers = view.mario.statuses.filter(({ effect }) => effect.slot);
  const attack = view.content.edition.hasDice ? `, and his attack is ${attackText(view)}` : "";
  const { name, about } = view.mario.appearance;
  return [
    ...(view.content.player.perks ? [`${name}: ${about}.`] : []),
    `${name} has $${view.coins}${attack}.`,
    ...(lines.length > 0 ? lines : ["He carries nothing."]),
    ...powers.map(({ effect }) => `He is ${effect.name}: ${effect.about}.`),
    ...view.mario.badges.map(({ name, about }) => `${badgeTitle(name)}: ${about}.`),
  ];
}

const pointTo = ({ appearance }: Visible): string => `${the(appearance)} (${appearance.glyph})`;

const GOALS: Readonly<Record<Objective["name"], { done: string; next(view: View): string }>> = {
  rescue: { done: "Peach is free!", next: rescueText },
  flag: { done: "The flag is reached!", next: flagText },
  clear: { done: "The room is clear!", next: clearText },
  sweep: {
    done: "The way is clear!",
    next: (view) => (view.actors.some(mustFall) ? clearText(view) : flagText(view)),
  },
  escort: { done: "Peach is home!", next: (view) => `${flagText(view)} with Peach (P) close by` },
};

/** The next step of the story, judged by what Mario has and sees. */
export function goalText(view: View): string {
  const goal = GOALS[view.goal.name];
  if (view.outcome === "playing") return goal.next(view);
  return view.outcome === "won" ? goal.done : "Try again";
}

function flagText(view: View): string {
  const { features, actors } = view;
  const [key, ...more] = features.flatMap(({ items }) => items).filter(KEY);
  const bearer = actors.find((actor) => actor.hasCapability(Status.UnlocksHandcuffs));
  const flag = view.groundDrawnWith(Status.Finish);
  const keys =
    key && (more.length > 0 ? `${more.length + 1} keys (${key.appearance.glyph})` : pointTo(key));
  const first = keys ? `Take ${keys}` : bearer && `Get the key from ${pointTo(bearer)}`;
  return `${first ? `${first}, then reach` : "Reach"} ${flag ? pointTo(flag) : "the flag"}`;
}

function clearText({ actors }: View): string {
  const boss = actors.find(({ quarry }) => quarry);
  if (boss) return `Beat ${pointTo(boss)}`;
  const left = actors.filter(mustFall).length;
  return left > 0 ? `Clear the room: ${left} left` : "Clear the other zones";
}

function rescueText(view: View): string {
  const { mario, actors, features, coins, content } = view;
  const seen = (capability: Status): Visible | undefined =>
    actors.find((actor) => actor.hasCapability(capability));
  if (mario.hasCapability(Status.UnlocksHandcuffs)) return "Bring the key to Peach (P)";
  const key = features.flatMap(({ items }) => items).find(KEY);
  if (key) return `Pick up ${pointTo(key)}`;
  const toad = seen(Status.Trader);
  const wrench = content.stock.find(({ kind }) => WRENCH(kind.specimen));
  if (toad && wrench && !mario.hasCapability(Status.BreaksKoopaShell)) {
    const { price } = wrench;
    return coins >= price
      ? `Buy the wrench from ${pointTo(toad)}`
      : `Collect $${price} for Toad's wrench`;
  }
  const bearer = seen(Status.UnlocksHandcuffs);
  if (bearer) return `Beat ${pointTo(bearer)} for the key`;
  return wrench ? "Grow strong, then take a pipe (C)" : "Find the key that frees Peach";
}
