import { stepsBetween } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { ActorView } from "../../../playthrough/actor-view";
import { goBeside, toward } from "../navigation";
import type { Reason } from "../../reasons";
import type { Decision, Goal, Situation } from "../situation";

/** Attacks the weakest pursuer, because an enemy that has fought Mario never gives up. */
export const fightBack: Goal = (situation) => {
  const [weakest] = situation.attackers
    .filter((enemy) => enemy.isChasing && !enemy.hasCapability(Status.LivesInPipe))
    .sort((a, b) => a.hp - b.hp);
  return weakest && attack(situation, [weakest], "pursued");
};

export const fightKeyBearer: Goal = (situation) => {
  const keyBearers = situation.enemies.filter((enemy) =>
    enemy.hasCapability(Status.UnlocksHandcuffs),
  );
  return attack(situation, keyBearers, "key-bearer");
};

/** Attacks a target beside Mario, or else walks toward the nearest one. */
export function attack(
  situation: Situation,
  targets: readonly ActorView[],
  reason: Reason,
): Decision | undefined {
  const { mario } = situation;
  const inReach = targets.find((target) => stepsBetween(target, mario) === 1);
  return inReach ? toward(situation, inReach, reason) : goBeside(situation, targets, reason);
}

export function isFairFight(situation: Situation, enemy: ActorView): boolean {
  const { mario, isInvincible } = situation;
  const likelyLoss = (situation.turnsToBeat(enemy) * enemy.worstBlow) / 2;
  return isInvincible || likelyLoss < mario.hp / 2;
}
