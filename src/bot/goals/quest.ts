import { Status } from "../../game/status";
import { goBeside, takePipe } from "../navigation";
import type { Goal } from "../situation";
import { fetch } from "./trade";

export const freePeach: Goal = (situation) => situation.choose("rescue", "that wins the game");

export const takeKey: Goal = (situation) =>
  situation.carried("key") > 0 ? undefined : fetch(situation, "key", "the key frees Peach");

export const bringKey: Goal = (situation) => {
  if (situation.carried("key") === 0) return undefined;
  const reason = "Peach is waiting for the key";
  return (
    goBeside(situation, situation.actors("peach"), reason) ??
    takePipe(situation, "on", reason) ??
    takePipe(situation, "back", reason)
  );
};

export const descend: Goal = (situation) => takePipe(situation, "on", "Bowser is beyond the pipe");

/** Bowser does not heal while Mario is away. */
export const retreatToHeal: Goal = (situation) => {
  const { mario, bowsersWorst: worst, isInvincible, water } = situation;
  const hasCure =
    mario.hasCapability(Status.Restores) ||
    (water?.includes("health") === true && mario.maxHp > worst);
  if (isInvincible || hasCure || mario.hp > worst) return undefined;
  return takePipe(situation, "back", "Mario must heal before he faces Bowser");
};

export const bide: Goal = (situation) => situation.choose("wait", "there is nothing better to do");
