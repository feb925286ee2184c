import type { GameEvent } from "../../game/events";
import { Status, type Effect } from "../../game/status";
import { a, capitalised, nameOf, the } from "../../playthrough/names";

type Teller<T extends GameEvent["type"]> = (
  event: Extract<GameEvent, { type: T }>,
) => string | undefined;

const EFFECT_WORDS: Readonly<Record<Effect, string>> = {
  [Status.Tall]: "every jump will succeed until he is hurt",
  [Status.Invincible]: "nothing hurts him and any hit of his wins",
  [Status.Fiery]: "his hits leave fire",
};

const The = (kind: string): string => capitalised(the(kind));

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** What killed Mario, as in "killed by ...". */
export function killer(cause: string): string {
  return ["fire", "lava"].includes(cause) ? cause : a(cause);
}

const TELLERS: { readonly [T in GameEvent["type"]]: Teller<T> } = {
  moved: () => undefined,
  swapped: ({ actor }) => `Mario squeezes past ${the(actor.kind)}.`,
  jumped: ({ ground }) => `Mario jumps onto ${the(ground)}.`,
  fell: ({ ground, damage }) => `Mario falls from ${the(ground)} and takes ${damage} damage.`,
  trampled: ({ ground }) => `Mario flattens ${the(ground)}, which leaves a coin.`,
  warped: ({ zone }) => `Mario warps to ${zone}.`,
  attacked: ({ attacker, verb, target, damage }) =>
    `${capitalised(nameOf(attacker.kind))} ${verb} ${nameOf(target.kind)} for ${damage} damage.`,
  missed: ({ attacker, target }) =>
    `${capitalised(nameOf(attacker.kind))} misses ${nameOf(target.kind)}.`,
  hurt: ({ target, cause, damage }) =>
    `${The(cause)} burns ${the(target.kind)} for ${damage} damage.`,
  ignited: () => "The blow leaves a fire.",
  defeated: ({ actor, becomes }) =>
    `${The(actor.kind)} is defeated${becomes ? ` and becomes ${a(becomes)}` : ""}.`,
  smashed: ({ actor }) => `Mario smashes ${the(actor.kind)}.`,
  appeared: ({ actor }) => `${capitalised(a(actor.kind))} appears.`,
  left: ({ actor }) => `${capitalised(a(actor.kind))} wanders off.`,
  "picked-up": ({ item }) => `Mario picks up ${the(item)}.`,
  collected: ({ amount, balance }) => `Mario picks up $${amount} and now has $${balance}.`,
  dropped: ({ actor, item }) => `${The(actor.kind)} drops ${the(item)}.`,
  consumed: ({ item }) => `Mario eats ${the(item)}.`,
  bought: ({ item, price, balance }) =>
    `Mario buys ${a(item)} for $${price} and has $${balance} left.`,
  faded: ({ item }) => `${The(item)} fades away.`,
  filled: ({ water, portions }) =>
    `Mario fills the bottle with ${water} water. It holds ${count(portions, "portion")}.`,
  drank: ({ actor, water, gain }) =>
    `${The(actor.kind)} drinks ${water} water: ${waterGain(water, gain)}.`,
  "status-gained": ({ status, turns }) =>
    `Mario is ${status}${turns === undefined ? "" : ` for ${count(turns, "turn")}`}: ${EFFECT_WORDS[status]}.`,
  "status-fading": ({ status, turns }) =>
    `Warning: Mario is ${status} for only ${turns} more turns!`,
  "status-lost": ({ status }) => `Mario is no longer ${status}.`,
  said: ({ actor, line }) => `${capitalised(nameOf(actor.kind))}: "${line}"`,
  read: ({ text }) => `Sign: ${text}`,
  reset: () => "The world is reset. Mario is healed, and the Goombas and Koopas are gone.",
  won: () => "The handcuffs fall open. Princess Peach is free: you win!",
  lost: ({ cause }) => `Mario is killed by ${killer(cause)}. Game over.`,
};

export function waterGain(water: string, gain: number): string {
  return `+${gain} ${water === "health" ? "HP" : "damage"}`;
}

function tell(event: GameEvent): string | undefined {
  return (TELLERS[event.type] as Teller<typeof event.type>)(event);
}

/** A turn's events as sentences. A sentence that only repeats the one before is counted instead. */
export function narrate(events: readonly GameEvent[]): string[] {
  const sentences = events.flatMap((event) => tell(event) ?? []);
  const told: string[] = [];
  let repeats = 0;
  sentences.forEach((sentence, index) => {
    repeats++;
    if (sentence === sentences[index + 1]) return;
    told.push(repeats > 1 ? `${sentence} (x${repeats})` : sentence);
    repeats = 0;
  });
  return told;
}
