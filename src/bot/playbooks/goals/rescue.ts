import { Status } from "../../../game/status";
import { goBeside, takePipeHome, takePipeToward } from "../navigation";
import type { Goal, Situation } from "../situation";
import { isKey } from "../../item-tests";
import { fetch } from "./trade";

export const freePeach: Goal = (situation) => situation.choose("rescue", "wins");

export const takeKey: Goal = (situation) =>
  situation.countCarried(isKey) > 0 ? undefined : fetch(situation, isKey, "key");

export const bringKey: Goal = (situation) =>
  situation.countCarried(isKey) === 0
    ? undefined
    : (goBeside(situation, situation.actors(Status.Captive), "captive") ??
      takePipeToward(situation, Status.Captive, "captive"));

export const descend: Goal = (situation) =>
  takePipeToward(situation, Status.UnlocksHandcuffs, "onward");

/** Tells whether Mario must fight for the key, has no cure, and could die of one blow. */
function isTooWeakForKeyBearer({
  mario,
  keyBearersWorstBlow: worst,
  isInvincible,
  water,
  view,
}: Situation): boolean {
  const hasCure =
    mario.hasCapability(Status.Restores) ||
    (water?.includes("health") === true && mario.maxHp > worst);
  if (isInvincible || hasCure || mario.hp > worst) return false;
  return (
    !mario.hasCapability(Status.UnlocksHandcuffs) &&
    view.zonesWith(Status.UnlocksHandcuffs).length === 0
  );
}

/**
 * Takes a weak Mario home, since Bowser does not heal while he is away. A playbook tries this goal
 * after those that prepare. So if Mario is already at home, nothing there helps, and he resets or
 * waits instead of going down only to turn back.
 */
export const retreatToHeal: Goal = (situation) => {
  if (!isTooWeakForKeyBearer(situation)) return undefined;
  const retreat = takePipeHome(situation, "retreat");
  if (retreat || situation.view.depth > 0 || !descend(situation)) return retreat;
  const wouldHelp = situation.mario.maxHp > situation.keyBearersWorstBlow;
  return (
    (wouldHelp ? situation.choose("reset", "retreat") : undefined) ?? waitWithNoPlan(situation)
  );
};

export const waitWithNoPlan: Goal = (situation) => situation.choose("wait", "no-plan");
