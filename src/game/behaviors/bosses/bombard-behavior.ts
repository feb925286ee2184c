import type { Behavior } from "../../../engine/behavior";
import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { CountDownAction, Deed, IdleAction, type IntendedAction } from "../../actions/intent";
import type { KingBobOmb } from "../../actors/bosses/king-bob-omb";
import { breed } from "../../actors/breed";
import type { GameActor, Kingdom, Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { ChaseBehavior } from "../adventure/chase-behavior";

const CHASE = new ChaseBehavior();
/** How far from Mario a bomb comes down. */
const GAP = 2;

/** Throws a bomb behind Mario when one is due, and else plods after him. Inside a blast's marks he freezes. */
export class BombardBehavior implements Behavior<Kingdom, KingBobOmb> {
  constructor(private readonly rest: number) {}

  getAction(king: KingBobOmb, world: MarioWorld): IntendedAction | undefined {
    if (king.timer > 0) return new CountDownAction("rest", king);
    if (world.zoneOf(king.location).isMarked(king.location)) return new IdleAction("wait");
    const bomb = world.content.actors.find(king.bombDue(world) ?? "");
    const spot = bomb && behindMario(king.location, bomb.specimen, world);
    if (spot) return new Deed("summon", () => breed(bomb.name, spot, world));
    const step = CHASE.getAction(king, world);
    return (
      step &&
      new Deed(step.intent, () => {
        king.timer = this.rest;
        step.execute(world);
      })
    );
  }
}

function behindMario(from: Tile, bomb: GameActor, world: MarioWorld): Tile | undefined {
  const { location } = world.mario;
  const zone = world.zoneOf(location);
  let best: Tile | undefined;
  // By way of a tile that it can walk, so that it never comes down where it is of no use to him.
  for (const between of location.neighbours.filter(({ ground }) => ground.canActorEnter(bomb))) {
    for (const tile of between.neighbours) {
      if (stepsBetween(tile, location) !== GAP || !tile.canActorEnter(bomb)) continue;
      if (zone.isMarked(tile)) continue;
      if (!best || squaredDistance(tile, from) > squaredDistance(best, from)) best = tile;
    }
  }
  return best;
}
