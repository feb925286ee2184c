import { square, stepFrom } from "../../engine/geometry";
import type { MenuEntry } from "../../playthrough/playthrough";
import { goTo, takePipe } from "../navigation";
import type { Decision, Goal, Situation } from "../situation";

/** Comes before all but the win: never end a turn where it could be the last. */
export const survive: Goal = (situation) => {
  const { mario, view, water } = situation;
  const threat = situation.threatAt(mario);
  if (threat < mario.hp) return undefined;
  const reason = "this turn could be Mario's last";
  const drinkHelps =
    water?.at(-1) === "health" &&
    Math.min(mario.maxHp, mario.hp + view.rules.fountain.heal) > threat;
  const isHounded =
    !water?.includes("health") &&
    situation.enemiesWithin(1).some((enemy) => enemy.isChasing && enemy.family);
  return (
    situation.choose("consume:power-star", reason) ??
    situation.choose("consume:super-mushroom", reason) ??
    (isHounded
      ? situation.choose("reset", "it heals Mario and clears out his pursuers")
      : undefined) ??
    runForCover(situation, reason) ??
    stepAside(situation, mario.hp, reason) ??
    (drinkHelps ? situation.choose("drink", reason) : undefined) ??
    situation.choose("reset", "nothing else can save Mario") ??
    stepAside(situation, threat, reason)
  );
};

export const stepOffFire: Goal = (situation) => {
  const { mario, view, isInvincible } = situation;
  const here = view.tileAt(mario);
  const isBurning = here.damage > (here.facts.damage ?? 0) && !isInvincible;
  return isBurning
    ? stepAside(situation, situation.threatAt(mario), "the fire burns on")
    : undefined;
};

/** In peace it drinks for any real wound. In a fight, only when low and the water outdoes the blows. */
export const drinkToHeal: Goal = (situation) => {
  const { mario, view, water } = situation;
  const { heal } = view.rules.fountain;
  if (water?.at(-1) !== "health" || heal === 0) return undefined;
  const threat = situation.threatAt(mario);
  const isWounded = mario.maxHp - mario.hp >= Math.min(heal, mario.maxHp / 10);
  const isTime = threat === 0 || (threat < heal && mario.hp <= 2 * threat);
  return isWounded && isTime ? situation.choose("drink", "Mario is hurt") : undefined;
};

/** Takes no step that could kill, and does not linger beside an enemy for a coin or a drink. */
export const warily =
  (goal: Goal): Goal =>
  (situation) => {
    const decision = goal(situation);
    if (!decision) return undefined;
    const { offer, danger } = decision.entry;
    if (offer.type === "attack") return decision;
    const lingers = !("direction" in offer) && offer.type !== "warp";
    const threat = situation.threatAt(situation.mario);
    const aside =
      (danger ?? lingers) ? stepAside(situation, threat, "it is not safe here") : undefined;
    if (aside) return aside;
    if (!danger) return decision;
    const reason = "the way ahead could kill Mario";
    return situation.choose("consume:super-mushroom", reason) ?? situation.choose("wait", reason);
  };

/** Running blindly ends in a corner. No enemy reaches the inner tiles of Toad's house, or follows through a pipe. */
function runForCover(situation: Situation, reason: string): Decision | undefined {
  const { view, mario } = situation;
  const indoors = situation
    .actors("toad")
    .flatMap((toad) => square(toad, 1, view))
    .filter((tile) => situation.blowsAt(tile) === 0);
  const decision = goTo(situation, indoors, reason) ?? takePipe(situation, "back", reason);
  const isWarp = decision?.entry.id === "warp" && !decision.entry.danger;
  return decision && (isWarp || riskOf(situation, decision.entry) < mario.hp)
    ? decision
    : undefined;
}

/** The most that a step can cost. Anything else is no way out. */
function riskOf(situation: Situation, { offer }: MenuEntry): number {
  if (offer.type !== "move" && offer.type !== "jump" && offer.type !== "swap") return Infinity;
  const landing = situation.threatAt(stepFrom(situation.mario, offer.direction));
  const mayFall = offer.type === "jump" && offer.jumpChance < 1;
  return Math.max(landing, mayFall ? offer.fallDamage + situation.threatAt(situation.mario) : 0);
}

/** The safest step, if it risks less than some damage. */
function stepAside(situation: Situation, lessThan: number, reason: string): Decision | undefined {
  let best: Decision | undefined;
  let least = lessThan;
  for (const entry of situation.menu) {
    const risk = riskOf(situation, entry);
    if (risk < least) [best, least] = [{ entry, reason }, risk];
  }
  return best;
}
