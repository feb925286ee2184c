import { areInLine, directionTo, STEPS, stepsBetween } from "../../engine/geometry";
import type { GameActor, Tile } from "../kingdom";
import { isAttacker } from "../roles/actor-roles";
import type { MarioWorld } from "../world/mario-world";
import { isSolid } from "../world/tiles";

const isBlocked = (tile: Tile): boolean => tile.actor !== undefined || isSolid(tile);

/** Whether a blow of some reach gets from one tile to another: in a line, with nothing between. */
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
 * Every enemy that could strike Mario if he ended his move on a tile. An enemy moves or attacks but
 * never both, so only where it stands counts. He shields nothing from where he was, and nor does
 * another enemy, which may step aside first, or an actor that his choice takes away.
 */
export function attackersOf(tile: Tile, world: MarioWorld, takenAway?: GameActor): GameActor[] {
  const { mario, content } = world;
  const blocks = (between: Tile): boolean => {
    const { actor } = between;
    const stays = actor && actor !== mario && actor !== takenAway && !isAttacker(actor);
    return stays === true || isSolid(between);
  };
  const attackers: GameActor[] = [];
  for (const step of STEPS) {
    for (let steps = 1; steps <= content.longestReach; steps++) {
      const from = tile.map.find(tile.x + steps * step.x, tile.y + steps * step.y);
      if (!from) break;
      const { actor } = from;
      if (!actor || actor === takenAway || !isAttacker(actor)) continue;
      if (reaches(from, tile, actor.reach, blocks)) attackers.push(actor);
    }
  }
  return attackers;
}
