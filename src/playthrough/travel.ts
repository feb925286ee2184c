import { directionTo, samePoint, square, stepsBetween, type Point } from "../engine/geometry";
import { findPath } from "../engine/path-finding";
import { Status } from "../game/status";
import type { Playthrough } from "./playthrough";
import { Refusal } from "./refusal";
import type { ActorView } from "./tile-view";
import type { View } from "./view";

/** An enemy that comes this close ends a journey. */
const NEAR = 3;
/** A step beside a roaming enemy is worth this long a detour. */
const WARINESS = 10;
/** Wanderers could keep blocking each new way, so Mario gives up at last. */
const MOST_DETOURS = 20;

export type Halt =
  | { readonly why: "arrived" | "hurt" | "blocked" }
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
    targets: readonly Point[],
  ) {
    const view = game.view();
    if (game.isOver) throw new Refusal("The game is over.");
    const toll = tolls(view);
    const elsewhere = targets.filter((target) => !samePoint(target, view.mario));
    for (const target of elsewhere.length > 0 ? elsewhere : targets) {
      for (const tile of approaches(target, view, toll)) {
        const index = tile.y * view.width + tile.x;
        if (!this.goals.has(index) || samePoint(tile, target)) this.goals.set(index, target);
      }
    }
    const route = this.plan();
    if (!route)
      throw new Refusal("There is no way there without lava, fire, a jump or a plant's reach.");
    this.route = route;
  }

  /** Takes one step, if one is left, and says why the walk is over once it is. */
  step(): Halt | undefined {
    const before = this.game.view();
    const [planned] = this.route;
    if (planned && tolls(before)(planned) === Infinity) {
      const detour = ++this.detours <= MOST_DETOURS && this.plan();
      if (!detour) return { why: "blocked" };
      this.route = detour;
    }
    const next = this.route.shift();
    if (!next) return this.arrival(before);

    const wereNear = new Set(nearbyEnemies(before).map(({ id }) => id));
    const { hp } = before.mario;
    this.game.step(`move:${directionTo(before.mario, next)}`);
    const view = this.game.view();
    if (view.mario.hp < hp) return { why: "hurt" };
    if (this.route.length === 0) return this.arrival(view);
    const enemy = nearbyEnemies(view).find(
      (near) => !wereNear.has(near.id) || stepsBetween(near, view.mario) === 1,
    );
    return enemy && { why: "enemy", enemy };
  }

  private arrival({ mario, width }: View): Halt {
    const goal = this.goals.get(mario.y * width + mario.x) ?? mario;
    return samePoint(goal, mario) ? { why: "arrived" } : { why: "beside", goal };
  }

  private plan(): Point[] | undefined {
    const view = this.game.view();
    const toll = tolls(view);
    const path = findPath({
      size: view,
      start: view.mario,
      isGoal: (x, y) => this.goals.has(y * view.width + x),
      cost: (x, y) => toll({ x, y }),
    });
    return path && [...path.steps];
  }
}

function nearbyEnemies({ enemies, mario }: View): ActorView[] {
  return enemies.filter(
    (enemy) => !enemy.hasCapability(Status.LivesInPipe) && stepsBetween(enemy, mario) <= NEAR,
  );
}

function tolls(view: View): (point: Point) => number {
  const reach = new Map<number, number>();
  const guard = (centre: Point, toll: number): void => {
    for (const { x, y } of square(centre, 1, view)) {
      reach.set(y * view.width + x, Math.max(toll, reach.get(y * view.width + x) ?? 0));
    }
  };
  for (const enemy of view.enemies) {
    const isDeadly = enemy.hasCapability(Status.LivesInPipe) || enemy.worstBlow >= view.mario.hp;
    guard(enemy, isDeadly ? Infinity : WARINESS);
  }
  // On the first turn every pipe is about to show its plant.
  for (const tile of view.turn === 1 ? view.features : [])
    if (tile.facts.pipe) guard(tile, Infinity);

  return (point) => {
    const tile = view.tileAt(point);
    const isSafe = tile.isWalkable && !tile.actor && tile.damage === 0;
    return isSafe ? 1 + (reach.get(point.y * view.width + point.x) ?? 0) : Infinity;
  };
}

/** The target itself if Mario can stand there, else the safe tiles closest to it. */
function approaches(target: Point, view: View, toll: (point: Point) => number): Point[] {
  for (let radius = 0; radius <= 2; radius++) {
    const safe = square(target, radius, view).filter(
      (tile) => samePoint(tile, view.mario) || toll(tile) < Infinity,
    );
    if (safe.length > 0) return safe;
  }
  return [];
}
