import { stepsBetween } from "../../engine/geometry";
import { Status } from "../../game/status";
import type { ActorView } from "../actor-view";
import type { View } from "../view";

/** A style says how much risk a journey takes with enemies, and when it stops for them. */
export interface TravelStyle {
  /** Counts the steps from now during which the journey assumes that nothing can hurt Mario. */
  invincibleSteps(view: View): number;
  /** Whether the nth step from now must keep out of an enemy's reach. */
  avoids(enemy: ActorView, nth: number, view: View): boolean;
  /** Lists the enemies that count as threats now. The journey stops when a new one joins the list. */
  threats(view: View): ActorView[];
  /** Whether a threat stops the journey even though it was already a threat a step ago. */
  isTooClose(enemy: ActorView, view: View): boolean;
  /** Whether the journey stops before an exit while a free item lies in the level. */
  readonly stopsForItems: boolean;
}

const NEAR = 3;

const livesInPipe = (enemy: ActorView): boolean => enemy.hasCapability(Status.LivesInPipe);
const isAlwaysAvoided = (enemy: ActorView, { mario }: View): boolean =>
  livesInPipe(enemy) || enemy.worstBlow >= mario.hp;

/** The line modes stop for any enemy nearby, even behind a wall. Programs rely on these stops. */
export const CAUTIOUS: TravelStyle = {
  invincibleSteps: () => 0,
  avoids: (enemy, _nth, view) => isAlwaysAvoided(enemy, view),
  threats: ({ enemies, mario }) =>
    enemies.filter(
      (enemy) => !livesInPipe(enemy) && stepsBetween(enemy, mario) <= Math.max(NEAR, enemy.reach),
    ),
  isTooClose: (enemy, view) => view.tileAt(view.mario).attackers.some(({ id }) => id === enemy.id),
  stopsForItems: false,
};

/** The full screen trusts a star while it lasts, and stops only for an enemy that can strike. */
export const BRISK: TravelStyle = {
  invincibleSteps: ({ mario }) =>
    Math.max(
      0,
      ...mario.statuses.map(({ effect, turnsLeft = Infinity }) =>
        effect.grants.includes(Status.Invincible) ? turnsLeft : 0,
      ),
    ),
  avoids: (enemy, nth, view) => enemy.worstBlow > 0 && (nth === 1 || isAlwaysAvoided(enemy, view)),
  threats: (view) =>
    view.mario.hasCapability(Status.Invincible)
      ? []
      : view.tileAt(view.mario).attackers.filter(({ worstBlow }) => worstBlow > 0),
  isTooClose: () => false,
  stopsForItems: true,
};
