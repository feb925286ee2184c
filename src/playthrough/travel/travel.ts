import { directionTo, samePoint, square, type Point } from "../../engine/geometry";
import { findPath } from "../../engine/path-finding";
import type { Appearance } from "../../game/appearance";
import type { LeftBehind } from "../../game/offers";
import { Status } from "../../game/status";
import type { ActorView } from "../actor-view";
import type { MenuEntry, Playthrough } from "../playthrough";
import { Refusal } from "../refusal";
import type { View } from "../view";
import { foeAtHand, trapAfter } from "./foresight";
import { Going, type Obstacle } from "./going";
import type { Manner } from "./manners";

/** To find what is in the way, a search may pass obstacles at this price. */
const FORCED = 1e6;
/** Wanderers could keep blocking each new way, so Mario gives up at last. */
const MOST_DETOURS = 20;

export type Halt =
  | { readonly why: "arrived" | "hurt" | "collected" | "filled" }
  /** The exit is shut, or the ground has moved Mario off his way. */
  | { readonly why: "shut" | "carried" }
  /** Mario has gone through an exit. */
  | { readonly why: "left"; readonly leftBehind: LeftBehind | undefined }
  /** The next step would go through an exit and leave a free item behind. */
  | { readonly why: "leaving-items"; readonly step: MenuEntry }
  /** The next turn could hurt, or the next step would leave no turn that does not. */
  | { readonly why: "threat" | "trap"; readonly source: Appearance | undefined }
  /** A coin is a jump away, which could fail. */
  | { readonly why: "dare"; readonly goal: Point; readonly jump: MenuEntry }
  | { readonly why: "blocked"; readonly obstacle: Obstacle }
  /** The goal needs a jump, or is taken or guarded. */
  | { readonly why: "beside"; readonly goal: Point }
  | { readonly why: "enemy"; readonly enemy: ActorView };

/** A walk to the nearest of some tiles, by ordinary turns and on safe ground alone. */
export class Travel {
  private readonly goals = new Map<number, Point>();
  private route: Point[];
  private detours = 0;

  /** Refuses if there is no safe way. */
  constructor(
    private readonly game: Playthrough,
    private readonly targets: readonly Point[],
    private readonly manner: Manner,
  ) {
    if (game.isOver) throw new Refusal({ why: "over" });
    const view = game.view();
    const { going } = this;
    const elsewhere = targets.filter((target) => !samePoint(target, view.mario));
    for (const target of elsewhere.length > 0 ? elsewhere : targets) {
      for (const tile of approaches(target, view, going)) {
        const index = tile.y * view.width + tile.x;
        if (!this.goals.has(index) || samePoint(tile, target)) this.goals.set(index, target);
      }
    }
    const route = this.plan();
    if (!route) throw new Refusal({ why: "no-way", obstacle: this.firstObstacle(elsewhere) });
    this.route = route;
  }

  /** Takes one step, if one is left, and says why the walk is over once it is. */
  step(): Halt | undefined {
    const { game, manner } = this;
    const before = game.view();
    const [planned] = this.route;
    const obstacle = planned && this.going.obstacleAt(planned, 1);
    if (obstacle) {
      // Without dice, to dodge an enemy is to be herded by it.
      const detour = game.content.edition.hasDice && ++this.detours <= MOST_DETOURS && this.plan();
      if (!detour) return { why: "blocked", obstacle };
      this.route = detour;
    }
    const next = this.route.shift();
    if (!next) return this.arrival(before);

    const id = `move:${directionTo(before.mario, next)}`;
    const trap = trapAfter(id, game);
    if (trap) return { why: "trap", ...trap };
    const step = game.menuAsAsked().find((entry) => entry.id === id);
    const leftBehind = before.level && step?.forecast.preview?.leftBehind;
    if (manner.stopsForItems && step && leftBehind?.items.length)
      return { why: "leaving-items", step };
    const watched = new Set(manner.watches(before).map(({ id }) => id));
    const { hp } = before.mario;
    const events = game.step(id);
    const view = game.view();
    if (events.some(({ type }) => type === "entered")) return { why: "left", leftBehind };
    if (view.mario.hp < hp) return { why: "hurt" };
    if (!samePoint(view.mario, next) && !this.rejoins(view.mario)) return { why: "carried" };
    if (this.route.length === 0 || game.isOver) return this.arrival(view);
    const enemy =
      manner.watches(view).find((near) => !watched.has(near.id) || manner.isTooClose(near, view)) ??
      foeAtHand(view);
    return enemy && { why: "enemy", enemy };
  }

  private get going(): Going {
    return new Going(this.game, this.manner, this.targets);
  }

  /** Whether the ground has carried Mario to a later tile of his way. */
  private rejoins(at: Point): boolean {
    const index = this.route.findIndex((tile) => samePoint(tile, at));
    this.route.splice(0, index + 1);
    return index >= 0;
  }

  private arrival(view: View): Halt {
    const { mario, width } = view;
    const goal = this.goals.get(mario.y * width + mario.x) ?? mario;
    if (!samePoint(goal, mario)) return { why: "beside", goal };
    const isShut = !this.game.isOver && view.tileAt(mario).ground.hasCapability(Status.Finish);
    return { why: isShut ? "shut" : "arrived" };
  }

  private plan(): Point[] | undefined {
    const { going } = this;
    return this.search(this.goals, (tile, nth) => going.toll(tile, nth));
  }

  /** On the way that has the fewest. */
  private firstObstacle(targets: readonly Point[]): Obstacle | undefined {
    const { going } = this;
    const { width } = this.game.view();
    const goals = new Set(targets.map(({ x, y }) => y * width + x));
    const steps = this.search(goals, (tile, nth) => (going.obstacleAt(tile, nth) ? FORCED : 1));
    return steps?.flatMap((step, index) => going.obstacleAt(step, index + 1) ?? [])[0];
  }

  private search(
    goals: Pick<Set<number>, "has">,
    cost: (tile: Point, nth: number) => number,
  ): Point[] | undefined {
    const view = this.game.view();
    const path = findPath({
      size: view,
      start: view.mario,
      isGoal: (x, y) => goals.has(y * view.width + x),
      cost: (x, y, nth) => cost({ x, y }, nth),
    });
    return path && [...path.steps];
  }
}

/** The target itself if Mario can stand there, else the safe tiles closest to it. */
function approaches(target: Point, view: View, going: Going): Point[] {
  for (let radius = 0; radius <= 2; radius++) {
    const safe = square(target, radius, view).filter(
      (tile) => samePoint(tile, view.mario) || going.toll(tile) < Infinity,
    );
    if (safe.length > 0) return safe;
  }
  return [];
}
