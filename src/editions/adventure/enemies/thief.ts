import { areInLine, squaredDistance, stepsBetween } from "../../../engine/geometry";
import type { Numbers } from "../../../game/content/rules";
import { refTo } from "../../../game/events";
import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import { nearestTile } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { safeSteps } from "../behaviors/chase";
import { CATCH, openPipes, stepsToPipe } from "../goals/catch";
import { failGoal } from "../goals/room";
import { countDown, EnemyAction } from "../rules/enemy-action";
import { minBy } from "../rules/tiles";
import { defineEnemy } from "./define-enemy";
import type { EnemyBehavior, EnemyConfig } from "./tactical-enemy";
import { ToughEnemy } from "./tough-enemy";

/** After a hit he comes out at least this far from Mario, so that one chain cannot finish him. */
const SAFE_DISTANCE = 3;

class Thief extends ToughEnemy<EnemyConfig & Numbers<"stride">> {
  /** The steps that he has run since he last caught his breath. */
  private stepsRun = 0;
  private home: Tile | undefined = undefined;

  override onSpawn(): void {
    this.home = this.location;
  }

  runTo(tile: Tile, world: AdventureWorld): void {
    if (++this.stepsRun >= this.config.stride) this.catchBreath();
    this.stepTo(tile, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.stepsRun = archive.count("stepsRun", this.stepsRun);
    this.home = archive.place("home", this.home);
  }

  /** He slips away to where he began, and the chase starts again. */
  protected override onHit(world: AdventureWorld): void {
    const { location } = this;
    const isSafe = (tile: Tile): boolean =>
      tile.canActorEnter(this) &&
      !world.isMarked(tile) &&
      // A stomp ends on the thief's own tile.
      [location, world.mario.location].every((it) => stepsBetween(tile, it) >= SAFE_DISTANCE);
    const to = nearestTile(location.map, this.home ?? location, isSafe);
    this.catchBreath();
    if (!to) return;
    this.moveTo(to);
    world.report({ type: "blinked", actor: refTo(this), x: to.x, y: to.y }, to);
  }

  private catchBreath(): void {
    this.stepsRun = 0;
    this.timer = 1;
  }
}

/**
 * Takes a step on the shortest walk to an open pipe. Of such steps he prefers one where Mario can
 * neither shove nor stomp him, and then the nearest to a pipe as the crow flies.
 */
class FleeBehavior implements EnemyBehavior<Thief> {
  getAction(thief: Thief, world: AdventureWorld): EnemyAction | undefined {
    if (thief.timer > 0) return countDown("rest", thief);
    const here = thief.location;
    const pipes = openPipes(thief, world);
    if (pipes.some((pipe) => stepsBetween(pipe, here) === 1))
      return new EnemyAction("escape", () => escape(thief, world));

    const steps = (tile: Tile): number => stepsToPipe(thief, tile, world);
    const ways = safeSteps(thief, world);
    const fewest = Math.min(steps(here), ...ways.map(steps));
    const shortest = fewest < Infinity ? ways.filter((tile) => steps(tile) === fewest) : [];
    const mario = world.mario.location;
    const safe = shortest.filter(
      (tile) => stepsBetween(tile, mario) > 2 || !areInLine(tile, mario),
    );
    const to = minBy(safe.length > 0 ? safe : shortest, (tile) =>
      Math.min(...pipes.map((pipe) => squaredDistance(pipe, tile))),
    );
    return to && new EnemyAction("flee", () => thief.runTo(to, world));
  }
}

function escape(thief: Thief, world: AdventureWorld): void {
  world.report({ type: "escaped", actor: refTo(thief) }, thief.location);
  // What he carries stays behind, since another goal may need it.
  for (const item of thief.inventory) thief.location.addItem(item);
  world.removeActor(thief);
  failGoal(CATCH, world);
}

export const thief = defineEnemy(Thief, {
  id: "thief",
  glyph: "a",
  name: "thief",
  family: "spooky",
  capabilities: [Status.Thief, Status.Bounty],
  numbers: { hp: 3, stride: 2 },
  about: ({ hp, stride }) =>
    `runs for a pipe, resting after every ${stride} steps; a pit or ${hp} hits catch him; a hit puts him near his start`,
  behaviors: () => [new FleeBehavior()],
});
