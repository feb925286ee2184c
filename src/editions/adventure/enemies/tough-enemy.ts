import { refTo } from "../../../game/events";
import type { AdventureWorld } from "../adventure-world";
import { TacticalEnemy, type EnemyConfig } from "./tactical-enemy";

/** An enemy that takes a blow for each of its HP. A fall still ends it at once. */
export abstract class ToughEnemy<C extends EnemyConfig = EnemyConfig> extends TacticalEnemy<C> {
  /** Answers a blow that it has lived through. */
  protected onHit?(world: AdventureWorld): void;

  override onStrike(cause: string, world: AdventureWorld): void {
    if (this.hp <= 1) {
      super.onStrike(cause, world);
      return;
    }
    this.hurt(1);
    world.report({ type: "hit", actor: refTo(this), cause, left: this.hp }, this.location);
    this.onHit?.(world);
  }
}
