import { stepsBetween } from "../../engine/geometry";
import { Status } from "../../game/status";
import type { ActorView } from "../actor-view";
import type { View } from "../view";

/** How a journey judges the land and the enemies on it. */
export interface TravelStyle {
  /** For how many steps from now it counts on nothing hurting Mario. */
  invincibleSteps(view: View): number;
  /** Whether the nth step from now must keep out of an enemy's reach. */
  avoids(enemy: ActorView, nth: number, view: View): boolean;
  /** The enemies that end a journey by coming to be among them. */
  threats(view: View): ActorView[];
  /** Whether one of those ends it though it was among them a step ago. */
  isTooClose(enemy: ActorView, view: View): boolean;
  /** Whether it stops before an exit while a free item lies in the level. */
  readonly stopsForItems: boolean;
}

const NEAR = 3;

const livesInPipe = (enemy: ActorView): boolean => enemy.hasCapability(Status.LivesInPipe);
const isAlwaysAvoided = (enemy: ActorView, { mario }: View): boolean =>
  livesInPipe(enemy) || enemy.worstBlow >= mario.hp;

/** For the line modes, whose programs count on these stops: any enemy near, even behind a wall. */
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

/** For the full screen: it trusts a star while that lasts, and heeds only an enemy that can strike. */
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
