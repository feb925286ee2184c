import type { Intent } from "../../../game/intents";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import type { EnemyBehavior, TacticalEnemy } from "../enemies/tactical-enemy";
import { countDown, EnemyAction } from "../rules/enemy-action";
import { aimAt, takeMarks } from "../rules/marks";
import { isStrikable } from "../rules/roles";

/** An attack in three beats: the enemy marks tiles, acts on them on its next turn, and then rests. */
export abstract class TelegraphedBehavior<
  E extends TacticalEnemy = TacticalEnemy,
> implements EnemyBehavior<E> {
  /** The intent of the turn on which the enemy carries the attack out. */
  protected abstract readonly intent: Intent;

  constructor(private readonly restTurns: number) {}

  getAction(enemy: E, world: AdventureWorld): EnemyAction | undefined {
    if (enemy.marks.length > 0) {
      return new EnemyAction(this.intent, () => {
        enemy.timer = this.restTurns;
        this.carryOut(enemy, takeMarks(enemy, world), world);
      });
    }
    if (enemy.timer > 0) return this.rest(enemy, world);
    if (enemy.location.map !== world.mario.location.map) return undefined;
    const tiles = this.aim(enemy, world);
    if (tiles.length === 0) return undefined;
    // An enemy holds its fire while another that it could hurt stands on those tiles.
    if (tiles.some(({ actor }) => actor && isStrikable(actor))) return new EnemyAction("wait");
    return new EnemyAction("aim", () => aimAt(tiles, enemy, world));
  }

  /** One turn of rest. An override must also count the timer down. */
  protected rest(enemy: E, world: AdventureWorld): EnemyAction;
  protected rest(enemy: E): EnemyAction {
    return countDown("rest", enemy);
  }

  /** The tiles to mark, or none if the enemy has no shot. */
  protected abstract aim(enemy: E, world: AdventureWorld): readonly Tile[];
  protected abstract carryOut(enemy: E, tiles: readonly Tile[], world: AdventureWorld): void;
}
