import { defineKind, type KindDefinition } from "../../../game/content/kind";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { SleepBehavior } from "../behaviors/sleep";
import type { EnemySpec } from "../enemies/define-enemy";
import type { EnemyBehavior } from "../enemies/tactical-enemy";
import { EnemyAction } from "../rules/enemy-action";
import { BOSSES } from "../rules/stagger";
import type { Boss, BossConfig, BossNumbers } from "./boss";
import { callKoopas } from "./helpers";

/** A boss rallies in its turn after a hit, and does nothing while it lies open or Mario is away. */
class StanceBehavior implements EnemyBehavior<Boss> {
  getAction(boss: Boss, world: AdventureWorld): EnemyAction | undefined {
    if (boss.location.map !== world.mario.location.map) return new EnemyAction("wait");
    if (boss.isReeling) {
      return new EnemyAction("rally", () => {
        boss.rally(world);
        callKoopas(boss.location, world);
      });
    }
    return boss.stance === "open" ? new EnemyAction("open", () => boss.recover()) : undefined;
  }
}

/** Defines a boss. It has no wake range, so SleepBehavior only makes it lose a turn when dazed. */
export function defineBoss<N extends BossNumbers>(
  BossClass: new (config: BossConfig & NoInfer<N>) => Boss,
  { behaviors, capabilities = [], ...spec }: EnemySpec<N>,
): KindDefinition {
  return defineKind(BossClass as new (config: BossConfig) => Boss, {
    tone: "enemy",
    family: "walker",
    pronoun: "he",
    ...spec,
    capabilities: [...capabilities, Status.Boss],
    configure: (numbers, rules) => ({
      poise: rules.of(BOSSES).poise,
      behaviors: [new SleepBehavior(), new StanceBehavior(), ...behaviors(numbers)],
    }),
  });
}
