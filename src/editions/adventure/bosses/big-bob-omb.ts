import { areInLine, squaredDistance, stepsBetween } from "../../../engine/geometry";
import type { Numbers } from "../../../game/content/rules";
import { refTo } from "../../../game/events";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { bobOmb } from "../enemies/bob-omb";
import type { EnemyBehavior } from "../enemies/tactical-enemy";
import { breed, hasRoomFor } from "../rules/breed";
import { EnemyAction } from "../rules/enemy-action";
import { aimAt, strikeMarks } from "../rules/marks";
import { scorch } from "../rules/strike";
import { minBy, tilesWithin } from "../rules/tiles";
import type { BossConfig } from "./boss";
import { defineBoss } from "./define-boss";
import { KingBobOmb } from "./king-bob-omb";

/** He likes to stand this far from Mario, and out of line with him. */
const DISTANCE = 4;
/** His further bombs come down this far from Mario, and no nearer to each other. */
const SPREAD = 2;

/**
 * Lobs lit Bob-ombs at Mario, and keeps out of their blasts. One that is kicked into him goes off at
 * once, so Mario must stand in line with him when he aims, step back, and kick.
 */
class BigBobOmb extends KingBobOmb<BossConfig & Numbers<"bombs" | "reach" | "rest">> {
  override readonly weakness = "kick";

  /** Mario's tile comes first, and then those around it that are furthest from the thrower. */
  targets(world: AdventureWorld): Tile[] {
    const there = world.mario.location;
    const { bombs, minions, reach } = this.config;
    if (stepsBetween(this.location, there) > reach) return [];
    const most = Math.min(bombs + this.hitsTaken, minions - this.minionsIn(world).length);
    const others = this.furthestFirst(there, SPREAD).filter(
      (tile) => hasRoomFor(bobOmb.id, tile, world) && stepsBetween(tile, this.location) > SPREAD,
    );
    const targets: Tile[] = [];
    for (const tile of [there, ...others]) {
      const isApart = targets.every((other) => stepsBetween(tile, other) >= SPREAD);
      if (targets.length < most && isApart) targets.push(tile);
    }
    return targets;
  }

  lob(world: AdventureWorld): void {
    this.timer = this.config.rest;
    for (const tile of strikeMarks(this, world)) {
      const bomb = hasRoomFor(bobOmb.id, tile, world) ? breed(bobOmb.id, tile, world) : undefined;
      if (bomb) scorch(tile, this.kind, world);
    }
  }

  shift(world: AdventureWorld): void {
    this.timer = Math.max(0, this.timer - 1);
    const tile = this.bestStand([this.location, ...this.location.neighbours], world);
    if (tile && tile !== this.location) this.stepTo(tile, world);
  }

  /** He bounds away after a hit, so that the same kick never serves twice. */
  override rally(world: AdventureWorld): void {
    super.rally(world);
    const tile = this.bestStand(this.furthestFirst(world.mario.location, DISTANCE), world);
    if (!tile || tile === this.location) return;
    this.moveTo(tile);
    world.report({ type: "landed", actor: refTo(this), x: tile.x, y: tile.y }, tile);
  }

  /** The best tile to stand on is out of any blast, out of line with Mario, and at his distance. */
  private bestStand(tiles: readonly Tile[], world: AdventureWorld): Tile | undefined {
    const there = world.mario.location;
    return minBy(
      tiles.filter((tile) => tile === this.location || tile.canActorEnter(this)),
      (tile) =>
        (world.isMarked(tile) ? 100 : 0) +
        (areInLine(tile, there) ? 3 : 0) +
        2 * Math.abs(stepsBetween(tile, there) - DISTANCE),
    );
  }

  /** The tiles within some steps of a centre, beginning with those furthest from him. */
  private furthestFirst(centre: Tile, steps: number): Tile[] {
    const distance = (tile: Tile): number => squaredDistance(tile, this.location);
    return tilesWithin(centre, steps).sort((a, b) => distance(b) - distance(a));
  }
}

/** Aims, lobs, and then shifts his ground. He leaves a blast's marks before he aims again. */
class LobBehavior implements EnemyBehavior<BigBobOmb> {
  private readonly bite = new BiteBehavior();
  readonly biteReach = this.bite.biteReach;

  getAction(king: BigBobOmb, world: AdventureWorld): EnemyAction {
    if (king.marks.length > 0) return new EnemyAction("strike", () => king.lob(world));
    const isThreatened = world.isMarked(king.location);
    const bite = isThreatened ? undefined : this.bite.getAction(king, world);
    if (bite) return bite;
    const targets = king.timer > 0 || isThreatened ? [] : king.targets(world);
    if (targets.length > 0) return new EnemyAction("aim", () => aimAt(targets, king, world));
    return new EnemyAction("hover", () => king.shift(world));
  }
}

export const bigBobOmb = defineBoss(BigBobOmb, {
  id: "big-bob-omb",
  glyph: "Q",
  name: "Big Bob-omb",
  family: "artillery",
  verb: "flattens",
  capabilities: [Status.SharesGlyph, Status.BreaksBricks, Status.SetsOffBombs],
  numbers: { hp: 4, bounty: 10, bombs: 1, reach: 7, rest: 1, minions: 3 },
  about: "bites, or lobs lit Bob-ombs onto marked tiles; shove one into him, as a blast hurts him",
  behaviors: () => [new LobBehavior()],
});
