import type { Direction, Point } from "../engine/geometry";
import type { Water } from "./ground-facts";
import type { Bonus, Objective } from "./objectives";
import type { Missile } from "./offers";
import type { Weakness } from "./roles";
import { traitOf, type TraitName } from "./traits";
import type { GameActor } from "./types";

export interface ActorRef {
  readonly id: number;
  readonly kind: string;
  /** The trait that the actor had at the time, if any. */
  readonly trait?: TraitName;
}

export function refTo(actor: GameActor): ActorRef {
  const { id, kind } = actor;
  const trait = traitOf(actor)?.name;
  return trait ? { id, kind, trait } : { id, kind };
}

// `npm run tables` copies each event's fields, and the comment above it, into docs/json.md.

/** An event without an actor is about Mario. */
export type StatusEvent =
  /** An actor gains a status. It has `turns` if it will run out. */
  | { type: "status-gained"; actor?: ActorRef; status: string; turns?: number }
  /** A status has only three turns left. */
  | { type: "status-fading"; actor?: ActorRef; status: string; turns: number }
  /** A status ends. */
  | { type: "status-lost"; actor?: ActorRef; status: string };

/** The events of a fight by position. `x` and `y` are where the event's subject ends up. */
export type TacticalEvent =
  /** Mario leaps toward that tile. */
  | { type: "leapt"; direction: Direction; x: number; y: number }
  /** Mario lands on an enemy. */
  | { type: "stomped"; actor: ActorRef }
  /** Mario cannot stay where he leapt, and comes down here instead. */
  | { type: "bounced"; x: number; y: number }
  /** A stomp has gained nothing, and so does not stop the world. */
  | { type: "resumed" }
  /** An enemy loses its wings, its helmet or its size. */
  | { type: "trait-lost"; actor: ActorRef; trait: TraitName }
  /** A neighbour's shield keeps a strike off an enemy. */
  | { type: "deflected"; actor: ActorRef }
  /** An actor is shoved. `moved` is false if it had no room to give way. */
  | { type: "shoved"; actor: ActorRef; direction: Direction; moved: boolean }
  /** A shell, a Bob-omb or a frozen enemy slides. */
  | { type: "slid"; actor: ActorRef; direction: Direction; x: number; y: number }
  /** A power-up's `fire`, `ice`, `tongue`, `egg` or `dash` goes as far as that tile. */
  | { type: "threw"; missile: Missile; direction: Direction; x: number; y: number }
  /** An enemy changes its form. */
  | { type: "changed"; actor: ActorRef; becomes: string }
  /** An enemy marks tiles. */
  | { type: "aimed"; actor: ActorRef; tiles: readonly Point[] }
  /** An enemy strikes the tiles that it marked. */
  | { type: "struck"; actor: ActorRef; tiles: readonly Point[] }
  /** A Bill Blaster fires. */
  | { type: "fired"; actor: ActorRef; direction: Direction }
  /** A bullet ends its flight. */
  | { type: "spent"; actor: ActorRef; x: number; y: number }
  /** A Bob-omb's fuse is lit. */
  | { type: "lit"; actor: ActorRef }
  /** A Bob-omb goes off. */
  | { type: "exploded"; actor: ActorRef; x: number; y: number }
  /** A brick or a sapling breaks. */
  | { type: "broke"; ground: string; x: number; y: number }
  /** Ice, a spring, a conveyor, an enemy or a stomp moves someone toward that tile. */
  | { type: "carried"; actor: ActorRef; cause: string; x: number; y: number }
  /** An enemy rushes at that tile. */
  | { type: "lunged"; actor: ActorRef; x: number; y: number }
  /** An enemy comes out of hiding. */
  | { type: "emerged"; actor: ActorRef; x: number; y: number }
  /** An enemy goes where nothing reaches it. */
  | { type: "hid"; actor: ActorRef }
  /** An enemy escapes to that tile. */
  | { type: "blinked"; actor: ActorRef; x: number; y: number }
  /** A ground melts, crumbles, grows or comes back. */
  | { type: "shifted"; ground: string; becomes: string; x: number; y: number }
  /** A block or a switch is set off. */
  | { type: "triggered"; ground: string; x: number; y: number }
  /** A defeat pays coins. It has `length` if bred enemies have made the chain longer than its pay. */
  | { type: "chained"; amount: number; balance: number; length?: number };

/** What heroes, power-ups and badges bring about. A badge is given by its name. */
export type PerkEvent =
  /** Mario puts on a badge. */
  | { type: "badge-gained"; badge: string }
  /** A badge causes the events that follow. */
  | { type: "badge-worked"; badge: string }
  /** Mario gains a charge, and now has so many. */
  | { type: "charged"; charges: number }
  /** A badge makes a blast around that tile. */
  | { type: "blasted"; x: number; y: number }
  /** A badge leaves a shell or a bomb. */
  | { type: "placed"; actor: ActorRef }
  /** A shell comes back to where it lay. */
  | { type: "returned"; actor: ActorRef; x: number; y: number }
  /** A badge heals Mario. */
  | { type: "healed"; hearts: number }
  /** A badge takes Mario's coins in place of his last heart. */
  | { type: "paid"; amount: number; balance: number };

/** The events of a fight with a boss. */
export type BossEvent =
  /** A boss lies open to a blow. */
  | { type: "opened"; actor: ActorRef; turns: number }
  /** A boss, a thief or a nest takes a hit, and has so many left. */
  | { type: "hit"; actor: ActorRef; cause: string; left: number }
  /** A blow does nothing to a boss. `needs` is its weakness, or `time`. */
  | { type: "unharmed"; actor: ActorRef; needs: Weakness | "time" }
  /** A blow wears a boss down. So many more will knock it open, and 0 means that this one did. */
  | { type: "staggered"; actor: ActorRef; left: number }
  /** A boss cannot be shoved until it has attacked. */
  | { type: "braced"; actor: ActorRef }
  /** One of King Boo's doubles is gone. */
  | { type: "popped"; actor: ActorRef }
  /** A boss climbs back after a fall. */
  | { type: "climbed"; actor: ActorRef; x: number; y: number }
  /** A boss ends a leap. */
  | { type: "landed"; actor: ActorRef; x: number; y: number }
  /** The axe tips so many enemies off the bridge. */
  | { type: "tipped"; count: number }
  /** A boss pays its bounty. */
  | { type: "rewarded"; actor: ActorRef; amount: number; balance: number };

/** The events of a room's goal and bonus. */
export type GoalEvent =
  /** The tiles are marked on which a wave of so many enemies lands next. */
  | { type: "wave-marked"; count: number }
  /** The lava takes the tiles that it had marked. */
  | { type: "lava-rose" }
  /** A thief goes down a pipe. */
  | { type: "escaped"; actor: ActorRef }
  /** The Toad whom Mario protects is hurt. */
  | { type: "ward-hurt"; actor: ActorRef; cause: string }
  /** The goal of a room in a run is met, and Mario goes on. */
  | { type: "goal-met"; goal: Objective["name"] }
  /** The goal has failed, which ends the room and costs a heart. */
  | { type: "goal-failed"; goal: Objective["name"] }
  /** The bonus is earned, and will be paid if the goal is met. */
  | { type: "bonus-earned"; bonus: Bonus["name"] }
  /** The bonus can no longer be earned. */
  | { type: "bonus-lost"; bonus: Bonus["name"] }
  /** The bonus is paid. */
  | { type: "bonus-paid"; bonus: Bonus["name"]; amount: number; balance: number };

/** A fact of one turn, as plain data. Items, grounds and causes are given by their kind. */
export type GameEvent = Readonly<
  /** Mario walks. */
  | { type: "moved"; direction: Direction }
  /** Mario changes places with an actor in his way, such as a shell. */
  | { type: "swapped"; actor: ActorRef }
  /** Mario jumps onto a ground. */
  | { type: "jumped"; ground: string }
  /** Mario's jump fails. */
  | { type: "fell"; ground: string; damage: number }
  /** Mario flattens a ground while he is invincible. */
  | { type: "trampled"; ground: string }
  /** Mario goes through a pipe. */
  | { type: "warped"; zone: string }
  /** An attack hits. */
  | { type: "attacked"; attacker: ActorRef; target: ActorRef; verb: string; damage: number }
  /** An attack misses. */
  | { type: "missed"; attacker: ActorRef; target: ActorRef }
  /** A hazard such as lava or fire does damage, or a strike hits Mario. */
  | { type: "hurt"; target: ActorRef; cause: string; damage: number }
  /** A hit leaves a fire. */
  | { type: "ignited"; x: number; y: number }
  /** An enemy is defeated. A classic Koopa `becomes` a shell. */
  | { type: "defeated"; actor: ActorRef; cause: string; becomes?: string }
  /** Mario breaks a shell. */
  | { type: "smashed"; actor: ActorRef }
  /** A plant comes out, or an enemy is bred. A classic tree's is reported only within five tiles. */
  | { type: "appeared"; actor: ActorRef }
  /** An enemy within five tiles wanders off. */
  | { type: "left"; actor: ActorRef }
  /** Mario picks up an item. */
  | { type: "picked-up"; item: string }
  /** Mario picks up coins. */
  | { type: "collected"; amount: number; balance: number }
  /** An actor drops an item. */
  | { type: "dropped"; actor: ActorRef; item: string }
  /** Mario eats or uses an item. */
  | { type: "consumed"; item: string }
  /** Mario buys an item. */
  | { type: "bought"; item: string; price: number; balance: number }
  /** An item runs out in Mario's hands or under his feet, or a badge goes because he took another. */
  | { type: "faded"; item: string }
  /** The bottle gains a portion. */
  | { type: "filled"; water: Water; portions: number }
  /** An actor drinks. */
  | { type: "drank"; actor: ActorRef; water: Water; gain: number }
  | StatusEvent
  | PerkEvent
  /** Someone speaks. `asked` is true if Mario chose to talk. */
  | { type: "said"; actor: ActorRef; line: string; asked: boolean }
  /** Mario steps on a sign. */
  | { type: "read"; text: string }
  | TacticalEvent
  /** A level of a run begins. */
  | { type: "entered"; number: number; name: string }
  /** A pick of a quest opens. `kind` is that of the frame's `offer`. */
  | { type: "offered"; kind: string }
  /** A quest hands over coins or hearts. At full health, coins come in place of a heart. */
  | { type: "received"; coins: number; hearts: number; replacesHeart?: true }
  /** Mario gives up a badge. */
  | { type: "badge-lost"; badge: string }
  /** Mario takes a bargain. */
  | { type: "bargained"; name: string }
  /** Peach is struck, and Mario takes the blow. */
  | { type: "shielded"; actor: ActorRef }
  /** The clock will run out in so many turns. */
  | { type: "hurry"; turns: number }
  | BossEvent
  | GoalEvent
  /** Mario uses the reset. In the adventure it has `restarted`. */
  | { type: "reset"; restarted?: true }
  /** The game is won. In the adventure it has the `goal`. */
  | { type: "won"; goal?: Objective["name"] }
  /** Mario is killed. */
  | { type: "lost"; cause: string }
>;
