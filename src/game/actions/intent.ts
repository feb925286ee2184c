import { Action } from "../../engine/action";
import type { GameActor, Kingdom } from "../kingdom";
import type { Timed } from "../roles/actor-roles";
import type { MarioWorld } from "../world/mario-world";

/** An actor's next move, in a word. */
export type Intent =
  | "sleep"
  | "wait"
  | "frozen"
  | "chase"
  | "bite"
  | "aim"
  | "strike"
  | "rest"
  | "light"
  | "fuse"
  | "explode"
  | "charge"
  | "breathe"
  | "pounce"
  | "summon"
  | "open"
  | "rally"
  | "fire"
  | "reload"
  | "fly"
  | "doze"
  | "drop"
  | "hover"
  | "rise"
  | "sink"
  | "hide"
  | "lunge"
  | "return"
  | "shove"
  | "patrol"
  | "cast"
  | "sweep"
  | "wake";

/** An action that tells what it is. So an intent is what the actor would really do, and no second rule. */
export abstract class IntendedAction extends Action<Kingdom> {
  abstract readonly intent: Intent;
}

/** What an actor would do if its turn came now. Only for a game without dice, where asking draws none. */
export function intentOf(actor: GameActor, world: MarioWorld): Intent {
  const action = actor.playTurn(world);
  return action instanceof IntendedAction ? action.intent : "wait";
}

export class IdleAction extends IntendedAction {
  constructor(readonly intent: Intent) {
    super();
  }

  execute(): void {
    // The turn passes.
  }
}

export class CountDownAction extends IntendedAction {
  constructor(
    readonly intent: Intent,
    private readonly actor: Timed,
  ) {
    super();
  }

  execute(): void {
    this.actor.timer--;
  }
}

/** An action whose behavior states what it does in place. */
export class Deed extends IntendedAction {
  constructor(
    readonly intent: Intent,
    private readonly deed: (world: MarioWorld) => void,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    this.deed(world);
  }
}
