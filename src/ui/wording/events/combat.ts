import type { ActorRef, TacticalEvent } from "../../../game/events";
import { isAttacker } from "../../../game/roles";
import type { TraitName } from "../../../game/traits";
import { a, DIRECTION_NAMES, the, The } from "../names";
import { THROWS } from "./perks";
import type { EventContext, EventFormatters } from "./formatter";

const TRAIT_LOSSES: Readonly<Record<TraitName, string>> = {
  winged: "loses its wings",
  helmeted: "loses its helmet",
  giant: "shrinks",
};

/**
 * These format the events of the adventure's combat. An event that the map already shows gets no
 * sentence.
 */
export const COMBAT_FORMATTERS: EventFormatters<TacticalEvent> = {
  leapt: () => undefined,
  stomped: ({ actor }, { who }) => `Mario stomps ${the(who(actor))}.`,
  bounced: () => "He bounces off.",
  resumed: () => "That stomp gains nothing, so the enemies act.",
  "trait-lost": ({ actor, trait }, { who }) => `${The(who(actor))} ${TRAIT_LOSSES[trait]}.`,
  // Whoever falls later in the same turn has not been saved.
  deflected: ({ actor }, { who, events }) =>
    events.some((event) => event.type === "defeated" && event.actor.id === actor.id)
      ? undefined
      : `A shield saves ${the(who(actor))}.`,
  shoved: ({ actor, moved }, { who, events }) => {
    const slidesOrFalls = events.some(
      (event) =>
        (event.type === "slid" || event.type === "defeated") && event.actor.id === actor.id,
    );
    const cost = `, which ${moved ? "" : "cannot give way but "}loses its turn`;
    return `Mario shoves ${the(who(actor))}${slidesOrFalls ? "" : cost}.`;
  },
  slid: () => undefined,
  threw: ({ missile, direction }) =>
    `Mario ${THROWS[missile].message} ${DIRECTION_NAMES[direction]}.`,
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
  chained: ({ amount, length = amount }) => {
    const parts = [
      ...(length > 1 ? [`Chain of ${length}`] : []),
      ...(amount > 0 ? [`+$${amount}`] : []),
    ];
    return parts.length > 0 ? `${parts.join(": ")}.` : undefined;
  },
};

/** Nothing on the map announces a bite, so its sentence says why the enemy could reach Mario. */
export function biteText(attacker: ActorRef, verb: string, { who, content }: EventContext): string {
  const biter = content.findKind(attacker.kind)?.prototype;
  const place = biter && isAttacker(biter) && biter.reach > 1 ? "in reach of" : "beside";
  return `Mario is ${place} ${the(who(attacker))}, which ${verb} him`;
}
