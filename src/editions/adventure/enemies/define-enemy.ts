import { defineKind, type KindDefinition, type KindInfo } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { RaidBehavior } from "../behaviors/raid";
import { SLEEP, SleepBehavior } from "../behaviors/sleep";
import type { EnemyBehavior, EnemyConfig, TacticalEnemy } from "./tactical-enemy";

/** An enemy as its own file states it. */
export interface EnemySpec<N> extends Omit<KindInfo, "tone">, Partial<Pick<KindInfo, "tone">> {
  /** A world file can change each of these, as `id.number` under `[rules]`. */
  readonly numbers?: N;
  /** The enemy's whole rule, for look and the help page. */
  readonly about: string | ((numbers: N) => string);
  /** The traits that would work on it, but that it must not be given. */
  readonly unfitTraits?: EnemyConfig["unfitTraits"];
  /** Its rules of thumb, in order of preference. */
  readonly behaviors: (numbers: N) => readonly EnemyBehavior[];
}

/** Defines an enemy that sleeps until Mario is near. It has 1 HP, unless its numbers have an `hp`. */
export function defineEnemy<N extends Numbers | object = object>(
  Enemy: new (config: EnemyConfig & NoInfer<N>) => TacticalEnemy,
  { behaviors, unfitTraits, ...spec }: EnemySpec<N>,
): KindDefinition {
  return defineKind(Enemy as new (config: EnemyConfig) => TacticalEnemy, {
    tone: "enemy",
    family: "walker",
    ...spec,
    configure: (numbers, rules) => ({
      hp: (numbers as Partial<Numbers<"hp">>).hp ?? 1,
      unfitTraits,
      wakeRange: rules.of(SLEEP).wakeRange,
      behaviors: [new SleepBehavior(), new RaidBehavior(), ...behaviors(numbers)],
    }),
  });
}
