import type { Direction, Point } from "../engine/geometry";
import type { Water } from "./appearance";
import type { Objective } from "./objectives";
import type { Missile } from "./offers";
import type { Weakness } from "./roles";

export interface ActorRef {
  readonly id: number;
  readonly kind: string;
}

export const refTo = ({ id, kind }: ActorRef): ActorRef => ({ id, kind });

/** An event without an actor is about Mario. */
export type StatusEvent = { actor?: ActorRef; status: string } & (
  | { type: "status-gained"; turns?: number }
  | { type: "status-fading"; turns: number }
  | { type: "status-lost" }
);

/** The events of a fight by position. `x` and `y` are where the event's subject ends up. */
export type TacticalEvent =
  | { type: "leapt"; direction: Direction; x: number; y: number }
  | { type: "stomped"; actor: ActorRef }
  | { type: "bounced"; x: number; y: number }
  | { type: "shoved"; actor: ActorRef; direction: Direction; moved: boolean }
  | { type: "slid"; actor: ActorRef; direction: Direction; x: number; y: number }
  | { type: "threw"; missile: Missile; direction: Direction; x: number; y: number }
  | { type: "changed"; actor: ActorRef; becomes: string }
  | { type: "aimed"; actor: ActorRef; tiles: readonly Point[] }
  | { type: "struck"; actor: ActorRef; tiles: readonly Point[] }
  | { type: "fired"; actor: ActorRef; direction: Direction }
  | { type: "spent"; actor: ActorRef; x: number; y: number }
  | { type: "lit"; actor: ActorRef }
  | { type: "exploded"; actor: ActorRef; x: number; y: number }
  | { type: "broke"; ground: string; x: number; y: number }
  | { type: "carried"; actor: ActorRef; cause: string; x: number; y: number }
  | { type: "lunged"; actor: ActorRef; x: number; y: number }
  | { type: "emerged"; actor: ActorRef; x: number; y: number }
  | { type: "hid"; actor: ActorRef }
  | { type: "blinked"; actor: ActorRef; x: number; y: number }
  | { type: "shifted"; ground: string; becomes: string; x: number; y: number }
  | { type: "triggered"; ground: string; x: number; y: number }
  | { type: "chained"; amount: number; balance: number };

/** What heroes, power-ups and badges bring about. A badge is given by its name. */
export type PerkEvent =
  | { type: "badge-gained"; badge: string }
  | { type: "badge-worked"; badge: string }
  | { type: "returned"; actor: ActorRef; x: number; y: number }
  | { type: "healed"; hearts: number }
  | { type: "paid"; amount: number; balance: number };

/** The events of a fight with a boss. */
export type BossEvent =
  | { type: "opened"; actor: ActorRef; turns: number }
  | { type: "hit"; actor: ActorRef; cause: string; left: number }
  | { type: "unharmed"; actor: ActorRef; needs: Weakness | "time" }
  | { type: "braced"; actor: ActorRef }
  | { type: "popped"; actor: ActorRef }
  | { type: "climbed"; actor: ActorRef; x: number; y: number }
  | { type: "landed"; actor: ActorRef; x: number; y: number }
  | { type: "tipped"; count: number }
  | { type: "rewarded"; actor: ActorRef; amount: number; balance: number };

/** A fact of one turn, as plain data. Items, grounds and causes are given by their kind. */
export type GameEvent = Readonly<
  | { type: "moved"; direction: Direction }
  | { type: "swapped"; actor: ActorRef }
  | { type: "jumped"; ground: string }
  | { type: "fell"; ground: string; damage: number }
  | { type: "trampled"; ground: string }
  | { type: "warped"; zone: string }
  | { type: "attacked"; attacker: ActorRef; target: ActorRef; verb: string; damage: number }
  | { type: "missed"; attacker: ActorRef; target: ActorRef }
  | { type: "hurt"; target: ActorRef; cause: string; damage: number }
  | { type: "ignited"; x: number; y: number }
  | { type: "defeated"; actor: ActorRef; cause: string; becomes?: string }
  | { type: "smashed"; actor: ActorRef }
  | { type: "appeared"; actor: ActorRef }
  | { type: "left"; actor: ActorRef }
  | { type: "picked-up"; item: string }
  | { type: "collected"; amount: number; balance: number }
  | { type: "dropped"; actor: ActorRef; item: string }
  | { type: "consumed"; item: string }
  | { type: "bought"; item: string; price: number; balance: number }
  | { type: "faded"; item: string }
  | { type: "filled"; water: Water; portions: number }
  | { type: "drank"; actor: ActorRef; water: Water; gain: number }
  | StatusEvent
  | PerkEvent
  | { type: "said"; actor: ActorRef; line: string; asked: boolean }
  | { type: "read"; text: string }
  | TacticalEvent
  | { type: "entered"; number: number; name: string }
  | { type: "shielded"; actor: ActorRef }
  | { type: "hurry"; turns: number }
  | BossEvent
  | { type: "reset"; restarted?: true }
  | { type: "won"; goal?: Objective["name"] }
  | { type: "lost"; cause: string }
>;
