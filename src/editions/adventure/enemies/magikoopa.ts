import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import type { Numbers } from "../../../game/content/rules";
import { refTo } from "../../../game/events";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { ChaseBehavior } from "../behaviors/chase";
import { TelegraphedBehavior } from "../behaviors/telegraphed";
import { breed, isCrowded } from "../rules/breed";
import { reportStrike } from "../rules/marks";
import { smash, strike } from "../rules/strike";
import { isBrick, minBy, tilesWithin } from "../rules/tiles";
import { defineEnemy } from "./define-enemy";
import { goomba } from "./goomba";
import { TacticalEnemy, type EnemyConfig } from "./tactical-enemy";

/** Blinks away from a stomp, unless it is casting a spell or has nowhere to go. */
class Magikoopa extends TacticalEnemy<EnemyConfig & Numbers<"blink">> {
  override onStomp(world: AdventureWorld): void {
    const ways = tilesWithin(this.location, this.config.blink).filter((tile) =>
      tile.canActorEnter(this),
    );
    const to = minBy(ways, (tile) => -squaredDistance(tile, world.mario.location));
    if (!to || this.marks.length > 0) {
      super.onStomp(world);
      return;
    }
    this.moveTo(to);
    world.report({ type: "blinked", actor: refTo(this), x: to.x, y: to.y });
  }
}

/** Turns the brick nearest Mario into a Goomba. If it can make none, it aims at Mario himself. */
class ConjureBehavior extends TelegraphedBehavior<Magikoopa> {
  protected readonly intent = "cast";

  constructor(
    private readonly range: number,
    restTurns: number,
  ) {
    super(restTurns);
  }

  protected aim({ location }: Magikoopa, world: AdventureWorld): Tile[] {
    const mario = world.mario.location;
    if (stepsBetween(location, mario) > this.range) return [];
    if (isCrowded(location, world)) return [mario];
    const bricks = tilesWithin(location, this.range).filter((tile) => isBrick(tile) && !tile.actor);
    return [minBy(bricks, (tile) => squaredDistance(tile, mario)) ?? mario];
  }

  protected carryOut(mage: Magikoopa, tiles: readonly Tile[], world: AdventureWorld): void {
    reportStrike(tiles, mage, world);
    for (const tile of tiles) {
      strike(tile, mage.kind, world);
      if (!isBrick(tile) || tile.actor || isCrowded(tile, world)) continue;
      smash(tile, world);
      breed(goomba.id, tile, world);
    }
  }
}

export const magikoopa = defineEnemy(Magikoopa, {
  id: "magikoopa",
  glyph: "W",
  name: "Magikoopa",
  family: "spooky",
  verb: "zaps",
  capabilities: [Status.Bounty, Status.BreaksBricks],
  numbers: { reach: 5, rest: 2, blink: 3 },
  about:
    "makes a Goomba of a marked brick, or else zaps Mario's tile; blinks from a stomp unless casting",
  behaviors: ({ reach, rest }) => [new ConjureBehavior(reach, rest), new ChaseBehavior()],
});
