import type { PerkEvent } from "../../game/events";
import { capitalised, count, The } from "./names";
import type { Tellers } from "./teller";

export const badgeTitle = (name: string): string => `${capitalised(name)} Badge`;

export const PERK_TELLERS: Tellers<PerkEvent> = {
  "badge-gained": ({ badge }, { content }) =>
    `From now on, ${content.effects.find(({ name }) => name === badge)?.about ?? badge}.`,
  "badge-worked": ({ badge }) => `${badgeTitle(badge)}!`,
  returned: ({ actor }, { who }) => `${The(who(actor))} comes back.`,
  healed: ({ hearts }, { who }) => `${The(who(undefined))} gets ${count(hearts, "heart")} back.`,
  paid: ({ amount }, { who }) => `${The(who(undefined))} pays $${amount} for his last heart.`,
};
