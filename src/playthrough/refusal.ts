import { contains, DIRECTIONS, stepFrom, type Direction } from "../engine/geometry";
import { ACTION_KEYS, DIRECTION_KEYS, ITEM_PREFIXES } from "../game/keys";
import type { ItemVerb, SimpleActionId } from "../game/keys";
import { ITEM_KINDS } from "../game/kinds";
import type { Offer } from "../game/offers";
import { Status } from "../game/status";
import { quote } from "../support/user-text";
import { directionOfKey, otherActions, withPrefix, type Choice } from "./choices";
import { capitalised, DIRECTION_NAMES, nameOf, the } from "./names";
import type { View } from "./view";

/** A choice that cannot be made now. It takes no turn and changes nothing. */
export class Refusal extends Error {}

/** What went wrong, if it was only a Refusal. */
export function refusalOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

const SIMPLE_NEEDS: Readonly<Record<SimpleActionId, string>> = {
  wait: "Mario cannot wait now.",
  reset: "There is no reset left in this game.",
  talk: "To talk, stand next to Toad.",
  rescue: "To free Peach, stand next to her with the key.",
  warp: "To warp, stand on a pipe that leads somewhere.",
  fill: "To fill, stand on a running fountain with room in a bottle.",
  drink: "To drink, carry a bottle with water in it.",
};

const ITEM_NEEDS: Readonly<Record<ItemVerb, (item: string) => string>> = {
  pickup: (item) => `There is no ${item} here to pick up.`,
  consume: (item) => `There is no ${item} at hand to eat.`,
  drop: (item) => `Mario carries no ${item} that can be dropped.`,
  buy: (item) => `Nobody next to Mario has any ${item} for sale.`,
};

export function whyTooDear(offer: Offer): string {
  if (offer.type !== "buy") return "Mario does not have enough coins.";
  return `${capitalised(the(offer.item))} costs $${offer.price}, and Mario has $${offer.balance}.`;
}

export function whyNot(typed: string, view: View, menu: readonly Choice[]): string {
  if (view.outcome !== "playing") return "The game is over.";
  const [verb = "", object, ...rest] = typed.split(":");
  const isDirected = ["move", "jump", "attack", "smash"].includes(verb) && rest.length === 0;
  const direction = isDirected ? DIRECTIONS.find((way) => way === object) : directionOfKey(typed);
  if (direction) return whyNotThatWay(direction, typed, view, menu);
  if (/^0\d+$/.test(typed)) {
    return `There is no action ${quote(typed)}: 0 lists ${otherActions(menu).length} this turn.`;
  }
  for (const [id, key] of Object.entries(ACTION_KEYS)) {
    if (typed === id || typed === key) return SIMPLE_NEEDS[id as SimpleActionId];
  }
  return (
    whyNotThatItem(typed, menu) ??
    `Unknown choice ${quote(typed)}: no action has that key or id. At a prompt, ? is help.`
  );
}

function whyNotThatWay(way: Direction, typed: string, view: View, menu: readonly Choice[]): string {
  const instead = menu.find(({ key }) => key === DIRECTION_KEYS[way]);
  if (instead)
    return `${typed} is not on the menu; to the ${DIRECTION_NAMES[way]} there is ${instead.id}.`;
  const point = stepFrom(view.mario, way);
  if (!contains(view, point.x, point.y)) return `The zone ends to the ${DIRECTION_NAMES[way]}.`;
  const { top } = view.tileAt(point);
  const remedy = top.hasCapability(Status.Pushable) ? ", and only a wrench will break it" : "";
  return `${capitalised(the(top.kind))} is in the way${remedy}.`;
}

function whyNotThatItem(typed: string, menu: readonly Choice[]): string | undefined {
  for (const [verb, prefix] of Object.entries(ITEM_PREFIXES)) {
    const lacking = ITEM_NEEDS[verb as ItemVerb];
    if (typed === prefix) {
      const choices = withPrefix(prefix, menu).map(({ key, id }) => `${key} (${id})`);
      return choices.length > 0 ? `Say which: ${choices.join(", ")}.` : lacking("item");
    }
    const item = ITEM_KINDS.find(
      ({ name, specimen: { letter } }) =>
        typed === `${verb}:${name}` || (letter !== undefined && typed === prefix + letter),
    );
    if (item) return lacking(nameOf(item.name));
  }
  return undefined;
}
