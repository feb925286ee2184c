import { Status } from "../../game/status";
import { goBeside, takePipeHome, takePipeToward } from "../navigation";
import type { Goal, Situation } from "../situation";
import { KEY } from "../wants";
import { fetch } from "./trade";

export const freePeach: Goal = (situation) => situation.choose("rescue", "wins");

export const takeKey: Goal = (situation) =>
  situation.countCarried(KEY) > 0 ? undefined : fetch(situation, KEY, "key");

export const bringKey: Goal = (situation) =>
  situation.countCarried(KEY) === 0
    ? undefined
    : (goBeside(situation, situation.actors(Status.Captive), "captive") ??
      takePipeToward(situation, Status.Captive, "captive"));

export const descend: Goal = (situation) =>
  takePipeToward(situation, Status.UnlocksHandcuffs, "onward");

/** Whether the key must be fought for, and one blow of that fight could end a Mario without a cure. */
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
 * Bowser does not heal while Mario is away. It comes after all that home has to offer, so from there
 * Mario would go down only to turn back again.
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
