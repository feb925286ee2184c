import type { Content } from "../../../game/content/content";
import type { GameEvent } from "../../../game/events";
import { FAILURE, type Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import { withTraitName } from "../../../game/traits";
import type { Playthrough } from "../../../playthrough/playthrough";
import { BOSS_FORMATTERS } from "./bosses";
import {
  a,
  capitalised,
  count,
  named,
  withHeroName,
  the,
  The,
  waterGain,
  type Named,
} from "../names";
import { shutExitText } from "../descriptions/goals";
import { uiOf } from "../../editions/ui-of";
import { badgeTitle, PERK_FORMATTERS } from "./perks";
import { COMBAT_FORMATTERS } from "./combat";
import { doublesIn } from "./doubles";
import { GOAL_FORMATTERS } from "./goals";
import type { EventContext, EventFormatter, EventFormatters, FoldEvents } from "./formatter";

const WIN_MESSAGES: Readonly<Record<Objective["name"], string>> = {
  rescue: "The handcuffs fall open. Princess Peach is free: you win!",
  flag: "Mario reaches the flag: you win!",
  clear: "The room is clear: you win!",
  sweep: "Mario leaves a clear room behind: you win!",
  escort: "Princess Peach is safely home: you win!",
  survive: "Mario has held out: you win!",
  protect: "Toad is safe: you win!",
  catch: "The thief is caught: you win!",
  collect: "Mario has every red coin: you win!",
  outrun: "Mario has outrun the lava: you win!",
  destroy: "The last nest is broken: you win!",
  boss: "The boss has fallen: you win!",
};

const FORMATTERS: EventFormatters<GameEvent> = {
  ...COMBAT_FORMATTERS,
  ...PERK_FORMATTERS,
  ...BOSS_FORMATTERS,
  ...GOAL_FORMATTERS,
  moved: () => undefined,
  swapped: ({ actor }, { who }) => `Mario squeezes past ${the(who(actor))}.`,
  jumped: ({ ground }, { kind }) => `Mario jumps onto ${the(kind(ground))}.`,
  fell: ({ ground, damage }, { kind }) =>
    `Mario falls from ${the(kind(ground))} and takes ${damage} damage.`,
  trampled: ({ ground }, { kind }) => `Mario flattens ${the(kind(ground))}, which leaves a coin.`,
  warped: ({ zone }, { who }) => `${who(undefined).name} warps to ${zone}.`,
  attacked: (event, context) => {
    const { wording } = uiOf(context.content);
    return `${wording.attack(event, context)}${wording.damage(event.damage)}.`;
  },
  missed: ({ attacker, target }, { who }) =>
    `${capitalised(who(attacker).name)} misses ${who(target).name}.`,
  hurt: ({ target, cause, damage }, { kind, who, content }) =>
    `${The(kind(cause))} ${kind(cause).verb ?? "hurts"} ${the(who(target))}${uiOf(content).wording.damage(damage)}.`,
  ignited: () => "The blow leaves a fire.",
  defeated: ({ actor, cause, becomes }, { kind, who, content }) =>
    content.findKind(cause)?.prototype.hasCapability(Status.Bottomless)
      ? `${The(who(actor))} falls into ${the(kind(cause))}.`
      : `${The(who(actor))} is defeated${becomes ? ` and becomes ${a(kind(becomes))}` : ""}.`,
  smashed: ({ actor }, { who }) => `Mario smashes ${the(who(actor))}.`,
  appeared: ({ actor }, { who }) => `${capitalised(a(who(actor)))} appears.`,
  left: ({ actor }, { who }) => `${capitalised(a(who(actor)))} wanders off.`,
  "picked-up": ({ item }, { kind }) => `Mario picks up ${the(kind(item))}.`,
  collected: ({ amount, balance }) => `Mario picks up $${amount} and now has $${balance}.`,
  dropped: ({ actor, item }, { kind, who }) => `${The(who(actor))} drops ${the(kind(item))}.`,
  consumed: ({ item }, { kind }) => `Mario ${kind(item).usage ?? "eat"}s ${the(kind(item))}.`,
  bought: ({ item, price, balance }, { kind }) =>
    `Mario buys ${a(kind(item))} for $${price} and has $${balance} left.`,
  faded: ({ item }, { kind }) => `${The(kind(item))} fades away.`,
  filled: ({ water, portions }) =>
    `Mario fills the bottle with ${water} water. It holds ${count(portions, "portion")}.`,
  drank: ({ actor, water, gain }, { who }) =>
    `${The(who(actor))} drinks ${water} water: ${waterGain(water, gain)}.`,
  "status-gained": ({ actor, status, turns }, { who, content }) => {
    const about = actor ? undefined : content.effects.find(({ name }) => name === status)?.about;
    const time = turns === undefined ? "" : ` for ${count(turns, "turn")}`;
    return `${The(who(actor))} is ${status}${time}${about ? `: ${about}` : ""}.`;
  },
  "status-fading": ({ actor, status, turns }, { who }) =>
    `Warning: ${the(who(actor))} is ${status} for only ${turns} more turns!`,
  "status-lost": ({ actor, status }, { who }) => `${The(who(actor))} is no longer ${status}.`,
  said: ({ actor, line }, { who }) => `${capitalised(who(actor).name)}: "${line}"`,
  read: ({ text }) => `Sign: ${text}`,
  reset: ({ restarted }) =>
    restarted
      ? "The level and Mario are back as they began."
      : "The world is reset. Mario is healed, and the Goombas and Koopas are gone.",
  entered: ({ name }) => `Mario comes to ${name}.`,
  offered: () => undefined,
  received: ({ coins, hearts, replacesHeart }) =>
    replacesHeart
      ? `Mario's hearts are full, so he gets $${coins} in place of one.`
      : `Mario gets ${[...(hearts > 0 ? [count(hearts, "heart")] : []), ...(coins > 0 ? [`$${coins}`] : [])].join(" and ")}.`,
  "badge-lost": ({ badge }) => `Mario gives up the ${badgeTitle(badge)}.`,
  bargained: ({ name }) => `Mario takes the bargain: ${name}.`,
  hurry: ({ turns }) => `Hurry! The clock brings a Lakitu in ${count(turns, "turn")}.`,
  shielded: ({ actor }, { who }) => `Mario throws himself in front of ${the(who(actor))}.`,
  won: ({ goal = "rescue" }) => WIN_MESSAGES[goal],
  lost: ({ cause }, { kind }) =>
    cause === FAILURE ? "Game over." : `Mario is killed by ${a(kind(cause))}. Game over.`,
};

/** These events tell of trouble to come, which is no news once the room is won. */
const THREATS: readonly GameEvent["type"][] = ["appeared", "aimed", "hurry", "wave-marked"];

export const EVENT_TYPES = Object.keys(FORMATTERS) as GameEvent["type"][];

export function lastTurn(game: Playthrough): string[] {
  const shut = shutExitText(game.view());
  return [...narrate(game.events, game.content), ...(shut ? [shut] : [])];
}

/**
 * Turns a turn's events into sentences. A sentence that repeats the one before is counted instead.
 * `fold` may tell several events in one.
 */
export function narrate(all: readonly GameEvent[], content: Content, fold?: FoldEvents): string[] {
  const isWon = all.some(({ type }) => type === "goal-met");
  const events = isWon ? all.filter(({ type }) => !THREATS.includes(type)) : all;
  const doubles = doublesIn(events, content);
  const kind = (name: string): Named => named(name, content);
  const context: EventContext = {
    kind,
    who: (actor) =>
      actor && doubles.has(actor.id)
        ? { name: `double of ${kind(actor.kind).name}` }
        : withTraitName(kind(actor?.kind ?? content.hero.id), actor?.trait),
    content,
    events,
  };
  const folded = fold?.(context);
  const sentences = events.flatMap((event) => {
    const sentence = folded?.has(event)
      ? folded.get(event)
      : (FORMATTERS[event.type] as EventFormatter<GameEvent>)(event, context);
    if (sentence === undefined) return [];
    // A world's author wrote its signs and zone names, so "Mario" in them is not replaced.
    return event.type === "read" || event.type === "warped"
      ? sentence
      : withHeroName(sentence, content);
  });
  const messages: string[] = [];
  let repeats = 0;
  sentences.forEach((sentence, index) => {
    repeats++;
    if (sentence === sentences[index + 1]) return;
    messages.push(repeats > 1 ? `${sentence} (x${repeats})` : sentence);
    repeats = 0;
  });
  return messages;
}
