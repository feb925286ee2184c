import { Status } from "../../game/status";
import { goBeside, takePipeBack, takePipeToward } from "../navigation";
import type { Goal } from "../situation";
import { KEY } from "../wants";
import { fetch } from "./trade";

export const freePeach: Goal = (situation) => situation.choose("rescue", "wins");

export const takeKey: Goal = (situation) =>
  situation.carried(KEY) > 0 ? undefined : fetch(situation, KEY, "key");

export const bringKey: Goal = (situation) =>
  situation.carried(KEY) === 0
    ? undefined
    : (goBeside(situation, situation.actors(Status.Captive), "captive") ??
      takePipeToward(situation, Status.Captive, "captive"));

export const descend: Goal = (situation) =>
  takePipeToward(situation, Status.UnlocksHandcuffs, "onward");

/** Bowser does not heal while Mario is away. */
export const retreatToHeal: Goal = (situation) => {
  const { mario, bowsersWorst: worst, isInvincible, water } = situation;
  const hasCure =
    mario.hasCapability(Status.Restores) ||
    (water?.includes("health") === true && mario.maxHp > worst);
  if (isInvincible || hasCure || mario.hp > worst) return undefined;
  return takePipeBack(situation, "retreat");
};

export const bide: Goal = (situation) => situation.choose("wait", "no-plan");
