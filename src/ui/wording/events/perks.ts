import type { PerkEvent } from "../../../game/events";
import type { Missile } from "../../../game/offers";
import { capitalised, count, The } from "../names";
import type { Tellers } from "./teller";

/** Each throw has a label for the menu and a verb phrase for its message. */
export const THROWS: Readonly<Record<Missile, { deed: string; told: string }>> = {
  fire: { deed: "Throw fire", told: "throws fire" },
  ice: { deed: "Throw ice", told: "throws ice" },
  tongue: { deed: "Swallow", told: "has Yoshi swallow what is to the" },
  egg: { deed: "Spit the egg", told: "has Yoshi spit an egg" },
  dash: { deed: "Dash", told: "dashes" },
};

export const badgeTitle = (name: string): string => `${capitalised(name)} Badge`;

export const PERK_TELLERS: Tellers<PerkEvent> = {
  "badge-gained": ({ badge }, { content }) =>
    `From now on, ${content.effects.find(({ name }) => name === badge)?.about ?? badge}.`,
  "badge-worked": ({ badge }) => `${badgeTitle(badge)}!`,
  returned: ({ actor }, { who }) => `${The(who(actor))} comes back.`,
  healed: ({ hearts }, { who }) => `${The(who(undefined))} gets ${count(hearts, "heart")} back.`,
  paid: ({ amount }, { who }) => `${The(who(undefined))} pays $${amount} for his last heart.`,
};
