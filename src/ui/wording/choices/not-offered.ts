import { contains, DIRECTIONS, stepFrom, type Direction } from "../../../engine/geometry";
import { isItemKind } from "../../../game/content/kind";
import type { ItemVerb, SimpleVerb } from "../../../game/offers";
import { Status } from "../../../game/status";
import {
  directedKey,
  directionOfKey,
  otherActions,
  withPrefix,
  type Choice,
} from "../../../playthrough/choices";
import {
  ACTION_KEYS,
  DIRECTION_KEYS,
  DIRECTION_PREFIXES,
  ITEM_PREFIXES,
} from "../../../playthrough/keys";
import type { View } from "../../../playthrough/view";
import { quote } from "../../../support/user-text";
import { protectionText, TRAIT_HELP } from "../descriptions/signs";
import { hitsText } from "../events/bosses";
import { count, DIRECTION_NAMES, The, the } from "../names";

const SIMPLE_NEEDS: Readonly<Record<SimpleVerb, string>> = {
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

const NO_CHARGE = "A throw needs a charge. Each defeat after the first in a chain earns one.";

/** Says why a key or an id is not on the menu. It is undefined if no action has that key or id. */
export function whyNotOffered(
  typed: string,
  view: View,
  menu: readonly Choice[],
): string | undefined {
  const { verbs } = view.content.edition;
  const [verb = "", object, ...rest] = typed.split(":");
  const isVerb = verbs.some((known) => known === verb) && rest.length === 0;
  const direction = directionOfKey(typed) ?? DIRECTIONS.find((way) => isVerb && way === object);
  const keyed = directedKey(typed);
  const isMeant = (wanted: keyof typeof DIRECTION_PREFIXES): boolean =>
    verbs.includes(wanted) &&
    (verb === wanted || (keyed?.prefix ?? typed) === DIRECTION_PREFIXES[wanted]);
  if (isMeant("leap")) {
    const way = keyed?.direction ?? direction;
    const canLeap = withPrefix(DIRECTION_PREFIXES.leap, menu).length > 0;
    return way || !canLeap
      ? whyNoLeap(way, view)
      : `Say which way to leap, as in ${DIRECTION_PREFIXES.leap}6.`;
  }
  if (isMeant("throw")) {
    const power = view.mario.statuses.find(({ effect }) => effect.slot === "power-up")?.effect;
    if (power && withPrefix(DIRECTION_PREFIXES.throw, menu).length === 0) {
      return view.charges?.now === 0
        ? NO_CHARGE
        : `There is no throw now. Mario is ${power.name}: ${power.about}.`;
    }
    return power
      ? `Throw along an open lane, as in ${DIRECTION_PREFIXES.throw}6.`
      : "To throw, Mario needs a power-up.";
  }
  if (direction) return whyNotThatWay(direction, typed, view, menu);
  if (/^0\d+$/.test(typed)) {
    return `There is no action ${quote(typed)}: 0 lists ${otherActions(menu).length} this turn.`;
  }
  for (const [id, key] of Object.entries(ACTION_KEYS) as [SimpleVerb, string][]) {
    if ((typed === id || typed === key) && verbs.includes(id)) return SIMPLE_NEEDS[id];
  }
  return whyNotThatItem(typed, view, menu);
}

function whyNotThatWay(way: Direction, typed: string, view: View, menu: readonly Choice[]): string {
  const instead = menu.find(({ key }) => key === DIRECTION_KEYS[way]);
  if (instead)
    return `${typed} is not on the menu; to the ${DIRECTION_NAMES[way]} there is ${instead.id}.`;
  const point = stepFrom(view.mario, way);
  if (!contains(view, point.x, point.y)) return `The zone ends to the ${DIRECTION_NAMES[way]}.`;
  const { actor, ground } = view.tileAt(point);
  if (ground.hasCapability(Status.Bottomless) && !actor)
    return `Mario cannot walk into ${the(ground.appearance)}, only leap over it.`;
  const remedy = actor?.hasCapability(Status.Remains) ? ", and only a wrench will break it" : "";
  const size = actor?.traits.includes("giant") ? ` A ${TRAIT_HELP.giant.replace(":", "")}.` : "";
  return `${The((actor ?? ground).appearance)} is in the way${remedy}.${actor ? hitsText(actor) : ""}${size}`;
}

function whyNotThatItem(
  typed: string,
  { content }: View,
  menu: readonly Choice[],
): string | undefined {
  for (const [verb, prefix] of Object.entries(ITEM_PREFIXES)) {
    const lacking = ITEM_NEEDS[verb as ItemVerb];
    if (typed === prefix) {
      const choices = withPrefix(prefix, menu).map(({ key, id }) => `${key} (${id})`);
      return choices.length > 0 ? `Say which: ${choices.join(", ")}.` : lacking("item");
    }
    for (const {
      id: name,
      prototype: { appearance },
    } of content.kinds.filter(isItemKind)) {
      const isMeant = typed === `${verb}:${name}` || typed === prefix + (appearance.letter ?? "");
      if (isMeant) return lacking(appearance.name);
    }
  }
  return undefined;
}

/**
 * Says why Mario cannot leap in a direction. Without a direction, it says why he cannot leap at
 * all.
 */
function whyNoLeap(way: Direction | undefined, view: View): string {
  if (view.leapIn > 0) return `Mario can leap again in ${count(view.leapIn, "turn")}.`;
  if (!way) return "Mario has nowhere to land: a leap goes exactly two tiles.";
  const over = stepFrom(view.mario, way);
  const to = stepFrom(over, way);
  if (!contains(view, to.x, to.y)) return `The zone ends to the ${DIRECTION_NAMES[way]}.`;
  const between = view.tileAt(over).ground;
  if (between.hasCapability(Status.BlocksLeaps))
    return `Mario cannot leap over ${the(between.appearance)}.`;
  const { actor, ground } = view.tileAt(to);
  return actor
    ? `${The(actor.appearance)} cannot be stomped${(actor.boss ?? actor.isShut) ? " now" : ""}.${hitsText(actor)}${protectionText(actor)}`
    : `Mario cannot land on ${the(ground.appearance)}.`;
}
