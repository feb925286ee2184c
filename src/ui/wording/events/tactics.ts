import { contains, stepFrom, type Direction } from "../../../engine/geometry";
import type { ActorRef, GameEvent, TacticalEvent } from "../../../game/events";
import type { Forecast } from "../../../game/offers";
import { isAttacker } from "../../../game/roles/actor-roles";
import { Status } from "../../../game/status";
import type { View } from "../../../playthrough/view";
import { hitsText } from "./bosses";
import { a, count, DIRECTION_NAMES, the, The } from "../names";
import { THROWS } from "./perks";
import type { Cast, Tellers } from "./teller";

/** How each event of a fight by position is told. What only marks or moves is left to the map. */
export const TACTICAL_TELLERS: Tellers<TacticalEvent> = {
  leapt: () => undefined,
  stomped: ({ actor }, { who }) => `Mario stomps ${the(who(actor))}.`,
  bounced: () => "He bounces off.",
  shoved: ({ actor, moved }, { who, events }) => {
    const slidesOrFalls = events.some(
      (event) =>
        (event.type === "slid" || event.type === "defeated") && event.actor.id === actor.id,
    );
    const cost = `, which ${moved ? "" : "cannot give way but "}loses its turn`;
    return `Mario shoves ${the(who(actor))}${slidesOrFalls ? "" : cost}.`;
  },
  slid: () => undefined,
  threw: ({ missile, direction }) => `Mario ${THROWS[missile].told} ${DIRECTION_NAMES[direction]}.`,
  changed: ({ actor, becomes }, { who, kind }) => `${The(who(actor))} becomes ${a(kind(becomes))}.`,
  aimed: ({ actor }, { who }) => `${The(who(actor))} takes aim.`,
  struck: ({ actor }, { who }) => `${The(who(actor))} strikes the marked tiles.`,
  fired: ({ actor, direction }, { who }) =>
    `${The(who(actor))} fires ${DIRECTION_NAMES[direction]}.`,
  spent: () => undefined,
  lit: ({ actor }, { who }) => `${The(who(actor))} is lit!`,
  exploded: ({ actor }, { who }) => `${The(who(actor))} explodes.`,
  broke: ({ ground }, { kind }) => `${The(kind(ground))} breaks.`,
  carried: ({ actor, cause }, { who, kind }) =>
    `${The(kind(cause))} ${kind(cause).verb ?? "moves"} ${the(who(actor))}.`,
  lunged: ({ actor }, { who }) => `${The(who(actor))} lunges.`,
  emerged: ({ actor }, { who }) => `${The(who(actor))} comes out.`,
  hid: ({ actor }, { who }) => `${The(who(actor))} hides.`,
  blinked: ({ actor }, { who }) => `${The(who(actor))} blinks away.`,
  shifted: ({ ground, becomes }, { kind }) =>
    `${The(kind(ground))} turns to ${kind(becomes).name}.`,
  triggered: ({ ground }, { kind }) => `${The(kind(ground))} is set off.`,
  chained: ({ amount }) => (amount > 1 ? `Chain of ${amount}: +$${amount}.` : `+$${amount}.`),
};

/** A bite is never announced, so its sentence gives the reason for it. */
export function biteText(attacker: ActorRef, verb: string, { who, content }: Cast): string {
  const biter = content.named(attacker.kind)?.specimen;
  const place = biter && isAttacker(biter) && biter.reach > 1 ? "in reach of" : "beside";
  return `Mario is ${place} ${the(who(attacker))}, which ${verb} him`;
}

/** What a choice will bring about, in a few words each: "defeats 2", "wins". */
export function previewTerms({ preview }: Forecast): string[] {
  if (!preview) return [];
  const { events, defeats, wins, leaves } = preview;
  return [
    ...events.flatMap((event) => (event.type === "badge-worked" ? event.badge : [])),
    ...(events.some((event) => event.type === "status-gained" && event.actor) ? ["freezes"] : []),
    ...replaced(events).map((status) => `no longer ${status}`),
    ...(defeats > 0 ? [`defeats ${defeats}`] : []),
    ...(events.some(({ type }) => type === "bounced") ? ["bounces"] : []),
    ...(wins ? [leaves ? "next level" : "wins"] : []),
  ];
}

/** The power-up that gives way to one that is used now. */
function replaced([first, second]: readonly GameEvent[]): string[] {
  return first?.type === "consumed" && second?.type === "status-lost" ? [second.status] : [];
}

/** Why Mario cannot leap one way, or without a way, at all. */
export function whyNoLeap(way: Direction | undefined, view: View): string {
  if (view.leapIn > 0) return `Mario can leap again in ${count(view.leapIn, "turn")}.`;
  if (!way) return "Mario has nowhere to land: a leap goes exactly two tiles.";
  const over = stepFrom(view.mario, way);
  const to = stepFrom(over, way);
  if (!contains(view, to.x, to.y)) return `The zone ends to the ${DIRECTION_NAMES[way]}.`;
  const between = view.tileAt(over).ground;
  if (between.hasCapability(Status.Towering))
    return `Mario cannot leap over ${the(between.appearance)}.`;
  const { actor, ground } = view.tileAt(to);
  return actor
    ? `${The(actor.appearance)} cannot be stomped${actor.quarry ? " now" : ""}.${hitsText(actor)}`
    : `Mario cannot land on ${the(ground.appearance)}.`;
}
