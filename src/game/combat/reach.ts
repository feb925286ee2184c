import { areInLine, directionTo, STEPS, stepsBetween } from "../../engine/geometry";
import { isAttacker } from "../roles";
import type { GameActor, Tile } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { isSolid } from "../world/tiles";

const isBlocked = (tile: Tile): boolean => tile.actor !== undefined || isSolid(tile);

/** Whether an attack reaches from one tile to another: in a line, in range, and with nothing between. */
export function reaches(from: Tile, to: Tile, reach: number, blocks = isBlocked): boolean {
  const steps = stepsBetween(from, to);
  if (steps > reach || steps === 0 || from.map !== to.map || !areInLine(from, to)) return false;
  const way = directionTo(from, to);
  for (let tile = from.toward(way); tile && tile !== to; tile = tile.toward(way)) {
    if (blocks(tile)) return false;
  }
  return true;
}

/**
 * Every enemy that would have Mario in reach if he ended his move on a tile. An enemy moves or
 * attacks but never both, so only its present tile counts. `removed` is an actor that Mario's
 * choice takes off the map.
 */
export function attackersOf(tile: Tile, world: MarioWorld, removed?: GameActor): GameActor[] {
  const { mario, content } = world;
  // Mario has left his old tile by then, and another enemy may step aside, so neither blocks a line.
  const blocks = (between: Tile): boolean => {
    const { actor } = between;
    const stays = actor && actor !== mario && actor !== removed && !isAttacker(actor);
    return stays === true || isSolid(between);
  };
  const attackers: GameActor[] = [];
  for (const step of STEPS) {
    for (let steps = 1; steps <= content.longestReach; steps++) {
      const from = tile.map.find(tile.x + steps * step.x, tile.y + steps * step.y);
      if (!from) break;
      const { actor } = from;
      if (!actor || actor === removed || !isAttacker(actor)) continue;
      if (reaches(from, tile, actor.reach, blocks)) attackers.push(actor);
    }
  }
  return attackers;
}
