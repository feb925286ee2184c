import type { Direction } from "../engine/geometry";
import type { Water } from "./water";

export interface ActorRef {
  readonly id: number;
  readonly kind: string;
}

export const refer = ({ id, kind }: ActorRef): ActorRef => ({ id, kind });

/** Without an actor, it is Mario's. */
export type StatusEvent = { actor?: ActorRef; status: string } & (
  | { type: "status-gained"; turns?: number }
  | { type: "status-fading"; turns: number }
  | { type: "status-lost" }
);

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
  | { type: "said"; actor: ActorRef; line: string; asked: boolean }
  | { type: "read"; text: string }
  | { type: "reset" }
  | { type: "won" }
  | { type: "lost"; cause: string }
>;
