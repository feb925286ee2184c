import { directionTo, samePoint, square, type Point } from "../../engine/geometry";
import { findPath } from "../../engine/path-finding";
import type { Appearance } from "../../game/appearance";
import type { LeftBehind } from "../../game/forecast";
import { Status } from "../../game/status";
import type { ActorView } from "../actor-view";
import type { MenuEntry, Playthrough } from "../playthrough";
import { Refusal } from "../refusal";
import type { View } from "../view";
import { activeEnemyNearby, trapAfter } from "./look-ahead";
import { TravelTerrain, type Obstacle } from "./terrain";
import type { TravelStyle } from "./travel-styles";

/** When no safe way exists, a search passes obstacles at this cost to find what is in the way. */
const OBSTACLE_COST = 1e6;

export type StopReason =
  | { readonly why: "arrived" | "hurt" | "collected" | "filled" }
  /** The exit is shut, or the ground has moved Mario off his way. */
  | { readonly why: "shut" | "carried" }
  /** Mario has gone through an exit. */
  | { readonly why: "left"; readonly leftBehind: LeftBehind | undefined }
  /** The next step would go through an exit and leave a free item behind. */
  | { readonly why: "leaving-items"; readonly step: MenuEntry }
  /** The next turn could hurt, or the next step would leave no turn that does not. */
  | { readonly why: "threat" | "trap"; readonly source: Appearance | undefined }
  /** The coin can be reached only by a jump that could fail. */
  | { readonly why: "risky-jump"; readonly goal: Point; readonly jump: MenuEntry }
  | { readonly why: "blocked"; readonly obstacle: Obstacle }
  /** The goal needs a jump, or is taken or guarded. */
  | { readonly why: "beside"; readonly goal: Point }
  | { readonly why: "enemy"; readonly enemy: ActorView };

/** Walks Mario to the nearest of some tiles, by ordinary turns and only on safe ground. */
export class Travel {
  private readonly goals = new Map<number, Point>();
  private route: Point[];
  private detours = 0;

  /** Plans the walk, and throws a Refusal if there is no safe way. */
  constructor(
    private readonly game: Playthrough,
    private readonly targets: readonly Point[],
    private readonly style: TravelStyle,
  ) {
    if (game.isOver) throw new Refusal({ why: "over" });
    const view = game.view();
    const { terrain } = this;
    const elsewhere = targets.filter((target) => !samePoint(target, view.mario));
    for (const target of elsewhere.length > 0 ? elsewhere : targets) {
      for (const tile of approaches(target, view, terrain)) {
        const index = tile.y * view.width + tile.x;
        if (!this.goals.has(index) || samePoint(tile, target)) this.goals.set(index, target);
      }
    }
    const route = this.plan();
    if (!route) throw new Refusal({ why: "no-way", obstacle: this.firstObstacle(elsewhere) });
    this.route = route;
  }

  /** Takes one step, if one is left. Once the walk is over, it returns the reason. */
  step(): StopReason | undefined {
    const { game, style } = this;
    const { maxDetours, previewsSteps } = game.content.edition.travel;
    const before = game.view();
    const [planned] = this.route;
    const obstacle = planned && this.terrain.obstacleAt(planned, 1);
    if (obstacle) {
      const detour = ++this.detours <= maxDetours && this.plan();
      if (!detour) return { why: "blocked", obstacle };
      this.route = detour;
    }
    const next = this.route.shift();
    if (!next) return this.arrival(before);

    const id = `move:${directionTo(before.mario, next)}`;
    const trap = previewsSteps && trapAfter(id, game);
    if (trap) return { why: "trap", ...trap };
    const step = game.lazyMenu().find((entry) => entry.id === id);
    const leftBehind = before.level && step?.forecast.preview?.leftBehind;
    if (style.stopsForItems && step && leftBehind?.items.length)
      return { why: "leaving-items", step };
    const watched = new Set(style.threats(before).map(({ id }) => id));
    const { hp } = before.mario;
    const events = game.step(id);
    const view = game.view();
    if (events.some(({ type }) => type === "entered" || type === "offered"))
      return { why: "left", leftBehind };
    if (view.mario.hp < hp) return { why: "hurt" };
    if (!samePoint(view.mario, next) && !this.rejoins(view.mario)) return { why: "carried" };
    if (this.route.length === 0 || game.isOver) return this.arrival(view);
    const enemy =
      style.threats(view).find((near) => !watched.has(near.id) || style.isTooClose(near, view)) ??
      activeEnemyNearby(view);
    return enemy && { why: "enemy", enemy };
  }

  private get terrain(): TravelTerrain {
    return new TravelTerrain(this.game, this.style, this.targets);
  }

  /** Whether the ground has carried Mario to a later tile of his way. */
  private rejoins(at: Point): boolean {
    const index = this.route.findIndex((tile) => samePoint(tile, at));
    this.route.splice(0, index + 1);
    return index >= 0;
  }

  private arrival(view: View): StopReason {
    const { mario, width } = view;
    const goal = this.goals.get(mario.y * width + mario.x) ?? mario;
    if (!samePoint(goal, mario)) return { why: "beside", goal };
    const isShut = !this.game.isOver && view.tileAt(mario).ground.hasCapability(Status.Finish);
    return { why: isShut ? "shut" : "arrived" };
  }

  private plan(): Point[] | undefined {
    const { terrain } = this;
    return this.search(this.goals, (tile, nth) => terrain.costOf(tile, nth));
  }

  /** Finds the first obstacle on the way that has the fewest obstacles. */
  private firstObstacle(targets: readonly Point[]): Obstacle | undefined {
    const { terrain } = this;
    const { width } = this.game.view();
    const goals = new Set(targets.map(({ x, y }) => y * width + x));
    const steps = this.search(goals, (tile, nth) =>
      terrain.obstacleAt(tile, nth) ? OBSTACLE_COST : 1,
    );
    return steps?.flatMap((step, index) => terrain.obstacleAt(step, index + 1) ?? [])[0];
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

/** Returns the target itself if Mario can stand there, or else the safe tiles closest to it. */
function approaches(target: Point, view: View, terrain: TravelTerrain): Point[] {
  for (let radius = 0; radius <= 2; radius++) {
    const safe = square(target, radius, view).filter(
      (tile) => samePoint(tile, view.mario) || terrain.costOf(tile) < Infinity,
    );
    if (safe.length > 0) return safe;
  }
  return [];
}
