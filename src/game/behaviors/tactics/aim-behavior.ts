import type { Behavior } from "../../../engine/behavior";
import { directionTo, stepsBetween, type Direction, type Point } from "../../../engine/geometry";
import { CountDownAction, IdleAction, IntendedAction } from "../../actions/tactics/intent";
import type { Enemy } from "../../actors/enemy";
import { refer } from "../../events";
import { isSolid, reaches } from "../../fight/reach";
import type { Kingdom, Tile } from "../../kingdom";
import { isStrikable } from "../../roles";
import { lane, strike } from "../../tactics/strike";
import type { MarioWorld } from "../../world/mario-world";

/** The tiles that an enemy would mark, or none if it has no shot. */
export type Pattern = (from: Tile, mario: Tile) => readonly Tile[];

/** The way to Mario, if he is within so many tiles along a clear row or column. */
export function sightLine(from: Tile, mario: Tile, range: number): Direction | undefined {
  const isStraight = from.x === mario.x || from.y === mario.y;
  return isStraight && reaches(from, mario, range, isSolid) ? directionTo(from, mario) : undefined;
}

export const downTheLane =
  (length: number): Pattern =>
  (from, mario) => {
    const way = sightLine(from, mario, length);
    return way ? lane(from, way, length) : [];
  };

/** Mario's tile and the four beside it. It is thrown over any wall. */
export const aroundMario =
  (nearest: number, furthest: number): Pattern =>
  (from, mario) => {
    const steps = stepsBetween(from, mario);
    if (from.map !== mario.map || steps < nearest || steps > furthest) return [];
    return [mario, ...(["n", "e", "s", "w"] as const).flatMap((way) => mario.toward(way) ?? [])];
  };

const pointsOf = (tiles: readonly Point[]): Point[] => tiles.map(({ x, y }) => ({ x, y }));

class AimAction extends IntendedAction {
  readonly intent = "aim";

  constructor(
    private readonly enemy: Enemy,
    private readonly tiles: readonly Tile[],
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { enemy, tiles } = this;
    enemy.mark(tiles, world);
    world.report({ type: "aimed", actor: refer(enemy), tiles: pointsOf(tiles) }, enemy.location);
  }
}

class StrikeAction extends IntendedAction {
  readonly intent = "strike";

  constructor(
    private readonly enemy: Enemy,
    private readonly rest: number,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { enemy } = this;
    const zone = world.zoneOf(enemy.location);
    const tiles = enemy.marks.map((index) => zone.pointOf(index));
    enemy.mark([], world);
    enemy.timer = this.rest;
    world.report({ type: "struck", actor: refer(enemy), tiles }, enemy.location);
    for (const { x, y } of tiles) {
      const tile = zone.find(x, y);
      if (tile) strike(tile, enemy.kind, world);
    }
  }
}

/** Marks tiles, strikes them on its next turn, and then rests. It never aims at a friend. */
export class AimBehavior implements Behavior<Kingdom, Enemy> {
  constructor(
    private readonly pattern: Pattern,
    private readonly rest: number,
  ) {}

  getAction(enemy: Enemy, { mario }: MarioWorld): IntendedAction | undefined {
    if (enemy.marks.length > 0) return new StrikeAction(enemy, this.rest);
    if (enemy.timer > 0) return new CountDownAction("rest", enemy);
    const tiles = this.pattern(enemy.location, mario.location);
    if (tiles.length === 0) return undefined;
    const wouldHitFriend = tiles.some(({ actor }) => actor && isStrikable(actor));
    return wouldHitFriend ? new IdleAction("wait") : new AimAction(enemy, tiles);
  }
}
