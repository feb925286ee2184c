import type { BossEvent } from "../../../game/events";
import type { Weakness } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { ActorView } from "../../../playthrough/actor-view";
import { a, capitalised, count, the, The } from "../names";
import type { EventFormatters } from "./formatter";

/** These phrases tell how a boss with each weakness can be hurt. */
const WEAKNESS_TEXTS: Readonly<Record<Weakness | "time", string>> = {
  crash: "hurt only after a charge into a wall",
  dizzy: "hurt only while dizzy, after the last charge of a run",
  blast: "hurt only by a blast",
  kick: "hurt only by a blast, as of a bomb kicked into him",
  fall: "hurt only by a fall",
  escort: "hurt only once all the fliers are down",
  back: "hurt only while Mario's last move was not toward it",
  breather: "hurt only while out of breath, after an attack",
  time: "not to be hurt again until the enemies have moved",
};

export const BOSS_FORMATTERS: EventFormatters<BossEvent> = {
  opened: ({ actor, turns }, { who }) =>
    `${The(who(actor))} is open to a stomp for ${count(turns, "turn")}!`,
  hit: ({ actor, cause, left }, { who, kind, content }) => {
    const isFall = content.findKind(cause)?.prototype.hasCapability(Status.Bottomless);
    const what = isFall ? `falls into ${the(kind(cause))}` : "is hit";
    return `${The(who(actor))} ${what}: ${count(left, "hit")} left.`;
  },
  unharmed: ({ actor, needs }, { who }) =>
    `${The(who(actor))} shrugs it off: ${WEAKNESS_TEXTS[needs]}.`,
  staggered: ({ actor, left }, { who }) =>
    left > 0
      ? `${The(who(actor))} staggers: ${count(left, "more blow")} will knock him open.`
      : `${The(who(actor))} is knocked open.`,
  braced: ({ actor }, { who }) => `${The(who(actor))} digs in: no shove until the next attack.`,
  popped: ({ actor }, { who, events }) =>
    events.some((event) => event.type === "stomped" && event.actor.id === actor.id)
      ? "The double pops."
      : `${capitalised(a(who(actor)))} pops.`,
  climbed: ({ actor }, { who }) => `${The(who(actor))} climbs back.`,
  landed: ({ actor }, { who }) => `${The(who(actor))} crashes down.`,
  tipped: ({ count: fallen }) =>
    `The axe tips the bridge${fallen > 0 ? "!" : ", but no enemy is on it."}`,
  rewarded: ({ amount }) => `Bounty: +$${amount}.`,
};

/**
 * Describes a boss for the look command: " 3 hits left; hurt only by a blast." Any other actor gets
 * "".
 */
export function hitsText({ boss, hp }: ActorView): string {
  if (!boss) return "";
  const { isOpen, weakness, blowsToOpen } = boss;
  const byBlows = blowsToOpen > 0 ? `, or once knocked open by ${count(blowsToOpen, "blow")}` : "";
  return ` ${count(hp, "hit")} left; ${isOpen ? "open now" : WEAKNESS_TEXTS[weakness] + byBlows}.`;
}

/** Says beside a boss's health bar how near he is to being open, where blows can open him. */
export function poiseText({ boss }: ActorView): string | undefined {
  if (boss?.isOpen) return "Open: stomp or strike him!";
  if (!boss?.blowsToOpen) return undefined;
  return `${count(boss.blowsToOpen, "blow knocks", "blows knock")} him open`;
}
