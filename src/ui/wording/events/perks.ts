import type { Effect } from "../../../game/effects";
import type { PerkEvent } from "../../../game/events";
import type { Missile } from "../../../game/offers";
import { a, capitalised, count, The } from "../names";
import type { EventFormatters } from "./formatter";

/** Each throw has a label for the menu and a verb phrase for its message. */
export const THROWS: Readonly<Record<Missile, { label: string; message: string }>> = {
  fire: { label: "Throw fire", message: "throws fire" },
  ice: { label: "Throw ice", message: "throws ice" },
  tongue: { label: "Swallow", message: "has Yoshi swallow what is to the" },
  egg: { label: "Spit the egg", message: "has Yoshi spit an egg" },
  dash: { label: "Dash", message: "dashes" },
};

export const badgeTitle = (name: string): string => `${capitalised(name)} Badge`;

/** Gives a badge's name with its rule, for a list of badges. */
export const badgeRule = ({ name, about }: Effect): string => `${capitalised(name)}: ${about}`;

export const PERK_FORMATTERS: EventFormatters<PerkEvent> = {
  "badge-gained": ({ badge }, { content }) =>
    `From now on, ${content.effects.find(({ name }) => name === badge)?.about ?? badge}.`,
  "badge-worked": ({ badge }) => `${badgeTitle(badge)}!`,
  charged: () => "+1 charge.",
  blasted: () => undefined,
  placed: ({ actor }, { who }) => `It leaves ${a(who(actor))}.`,
  returned: ({ actor }, { who }) => `${The(who(actor))} comes back.`,
  healed: ({ hearts }, { who }) => `${The(who(undefined))} gets ${count(hearts, "heart")} back.`,
  paid: ({ amount }, { who }) => `${The(who(undefined))} pays $${amount} for his last heart.`,
};
