import { Action } from "../../../engine/action";
import type { Intent } from "../../../game/intents";
import type { Timed } from "../../../game/roles";
import type { MarioTypes } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";

/** What an enemy does on its turn. It carries the word that the player is shown beforehand. */
export class EnemyAction extends Action<MarioTypes> {
  /** Without `perform`, the enemy lets its turn pass. */
  constructor(
    readonly intent: Intent,
    private readonly perform?: (world: AdventureWorld) => void,
  ) {
    super();
  }

  execute(world: AdventureWorld): void {
    this.perform?.(world);
  }
}

/** A turn spent counting an actor's timer down. */
export const countDown = (intent: Intent, actor: Timed): EnemyAction =>
  new EnemyAction(intent, () => actor.timer--);
