import { square } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { MenuEntry } from "../../../playthrough/playthrough";
import type { TileView } from "../../../playthrough/tile-view";
import { goTo, takePipeBack } from "../navigation";
import type { Reason } from "../../reasons";
import { isDeadly, type Decision, type Goal, type Situation } from "../situation";
import { isMushroom, isStar } from "../../item-tests";

/** Heals or flees if staying where he is could kill Mario in this turn. */
export const survive: Goal = (situation) => {
  const { mario, water, threat } = situation;
  if (threat < mario.hp) return undefined;
  const reason = "last-turn";
  const isHounded =
    !water?.includes("health") &&
    situation.attackers.some((enemy) => enemy.isChasing && enemy.family);
  const drink = situation.choose("drink", reason);
  return (
    situation.use("consume", isStar, reason) ??
    situation.use("consume", isMushroom, reason) ??
    (isHounded ? situation.choose("reset", "hounded") : undefined) ??
    runForCover(situation, reason) ??
    stepAside(situation, mario.hp, reason) ??
    (drink && !isDeadly(drink.entry) ? drink : undefined) ??
    situation.choose("reset", "last-resort") ??
    stepAside(situation, threat, reason)
  );
};

export const stepOffFire: Goal = (situation) => {
  const { mario, view, isInvincible, threat } = situation;
  return isBurning(view.tileAt(mario)) && !isInvincible
    ? stepAside(situation, threat, "hazard")
    : undefined;
};

/**
 * Out of danger, Mario drinks for any real wound. In a fight he drinks only when his HP are low and
 * the water heals more than the enemies can take.
 */
export const drinkToHeal: Goal = (situation) => {
  const { mario, bottle, water, threat } = situation;
  const heal = bottle?.strength?.heal ?? 0;
  if (water?.at(-1) !== "health" || heal === 0) return undefined;
  const isWounded = mario.maxHp - mario.hp >= Math.min(heal, mario.maxHp / 10);
  const isTime = threat === 0 || (threat < heal && mario.hp <= 2 * threat);
  return isWounded && isTime ? situation.choose("drink", "hurt") : undefined;
};

/**
 * Wraps a goal so that Mario takes no step that could kill him while there is another way, and does
 * not stand still within an enemy's reach.
 */
export const cautiously =
  (goal: Goal): Goal =>
  (situation) => {
    const decision = goal(situation);
    if (!decision || decision.entry.offer.type === "attack") return decision;
    const { entry } = decision;
    const lingers = !("direction" in entry.offer) && entry.offer.type !== "warp";
    const aside =
      isDeadly(entry) || lingers ? stepAside(situation, situation.threat, "unsafe") : undefined;
    return aside ?? (isDeadly(entry) ? beforeDeadlyStep(situation, entry) : decision);
  };

/**
 * Decides what to do when the next step could kill. Mario heals if he can, and waits only for a
 * threat that will move on or burn out.
 */
function beforeDeadlyStep(situation: Situation, step: MenuEntry): Decision | undefined {
  const { mario, water } = situation;
  const reason = "deadly-way";
  const isHurt = mario.hp < mario.maxHp;
  const cure =
    situation.use("consume", isMushroom, reason) ??
    situation.use("consume", isStar, reason) ??
    (isHurt && water?.includes("health") ? situation.choose("drink", reason) : undefined);
  if (cure) return cure;
  const there = situation.tileAfter(step);
  if (isBurning(there) || there.attackers.some(({ family }) => family))
    return situation.choose("wait", reason);
  return (
    (isHurt ? situation.choose("reset", reason) : undefined) ??
    (situation.isSureToKill(step)
      ? situation.choose("wait", "no-plan")
      : { entry: step, reason: "gamble" })
  );
}

/** Tells whether something on a tile hurts, such as a fire, apart from the ground itself. */
const isBurning = ({ hazard, facts }: TileView): boolean =>
  (hazard?.damage ?? 0) > (facts.damage ?? 0);

/**
 * Flees to the inner tiles of Toad's house or through a pipe, where no enemy can follow. Running
 * anywhere else ends in a corner.
 */
function runForCover(situation: Situation, reason: Reason): Decision | undefined {
  const indoors = situation
    .actors(Status.Trader)
    .flatMap((toad) => square(toad, 1, situation.view))
    .filter((tile) => situation.worstDamageAt(tile) === 0);
  const decision = goTo(situation, indoors, reason) ?? takePipeBack(situation, reason);
  const isWayOut = decision && (decision.entry.id === "warp" || isStep(decision.entry));
  return isWayOut && !isDeadly(decision.entry) ? decision : undefined;
}

const isStep = ({ offer }: MenuEntry): boolean =>
  ["move", "trample", "jump", "swap"].includes(offer.type);

/** Picks the safest step, if its worst damage is less than a limit. */
function stepAside(situation: Situation, lessThan: number, reason: Reason): Decision | undefined {
  let best: Decision | undefined;
  let least = lessThan;
  for (const entry of situation.menu) {
    const { harm } = entry.forecast;
    if (harm < least && isStep(entry)) [best, least] = [{ entry, reason }, harm];
  }
  return best;
}
