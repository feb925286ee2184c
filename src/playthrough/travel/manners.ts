import { stepsBetween } from "../../engine/geometry";
import { Status } from "../../game/status";
import type { ActorView } from "../actor-view";
import type { View } from "../view";

/** How a journey judges the land and the enemies on it. */
export interface Manner {
  /** For how many steps from now it counts on nothing hurting Mario. */
  shieldedSteps(view: View): number;
  /** Whether the nth step from now must keep out of an enemy's reach. */
  fears(enemy: ActorView, nth: number, view: View): boolean;
  /** The enemies that end a journey by coming to be among them. */
  watches(view: View): ActorView[];
  /** Whether one of those ends it though it was among them a step ago. */
  isTooClose(enemy: ActorView, view: View): boolean;
  /** Whether it stops before an exit while a free item lies in the level. */
  readonly stopsForItems: boolean;
}

const NEAR = 3;

const isRooted = (enemy: ActorView): boolean => enemy.hasCapability(Status.LivesInPipe);
const isShunned = (enemy: ActorView, { mario }: View): boolean =>
  isRooted(enemy) || enemy.worstBlow >= mario.hp;

/** For the line modes, whose programs count on these stops: any enemy near, even behind a wall. */
export const CAUTIOUS: Manner = {
  shieldedSteps: () => 0,
  fears: (enemy, _nth, view) => isShunned(enemy, view),
  watches: ({ enemies, mario }) =>
    enemies.filter(
      (enemy) => !isRooted(enemy) && stepsBetween(enemy, mario) <= Math.max(NEAR, enemy.reach),
    ),
  isTooClose: (enemy, view) => view.tileAt(view.mario).attackers.some(({ id }) => id === enemy.id),
  stopsForItems: false,
};

/** For the full screen: it trusts a star while that lasts, and heeds only an enemy that can strike. */
export const BRISK: Manner = {
  shieldedSteps: ({ mario }) =>
    Math.max(
      0,
      ...mario.statuses.map(({ effect, turnsLeft = Infinity }) =>
        effect.grants.includes(Status.Invincible) ? turnsLeft : 0,
      ),
    ),
  fears: (enemy, nth, view) => enemy.worstBlow > 0 && (nth === 1 || isShunned(enemy, view)),
  watches: (view) =>
    view.mario.hasCapability(Status.Invincible)
      ? []
      : view.tileAt(view.mario).attackers.filter(({ worstBlow }) => worstBlow > 0),
  isTooClose: () => false,
  stopsForItems: true,
};
