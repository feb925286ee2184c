import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import type { Numbers } from "../../../game/content/rules";
import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { ChaseBehavior } from "../behaviors/chase";
import { TelegraphedBehavior } from "../behaviors/telegraphed";
import { breed, hasRoomFor } from "../rules/breed";
import { EnemyAction } from "../rules/enemy-action";
import { strike } from "../rules/strike";
import { minBy, tilesWithin } from "../rules/tiles";
import { defineEnemy } from "./define-enemy";
import { spiny } from "./spiny";
import { TacticalEnemy, type EnemyConfig } from "./tactical-enemy";

/** Drops each egg one tile nearer to Mario than the last. */
class Lakitu extends TacticalEnemy<EnemyConfig & Numbers<"spread">> {
  private narrowed = 0;

  /** How many tiles from Mario its next egg comes down. */
  get spread(): number {
    return Math.max(0, this.config.spread - this.narrowed);
  }

  narrowAim(): void {
    if (this.spread > 0) this.narrowed++;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.narrowed = archive.count("narrowed", this.narrowed);
  }
}

/** Drops an egg from any distance. The egg strikes its tile and hatches into a Spiny. */
class DropBehavior extends TelegraphedBehavior<Lakitu> {
  protected readonly intent = "drop";
  private readonly chase = new ChaseBehavior();

  constructor(private readonly numbers: Numbers<"distance" | "rest" | "spinies">) {
    super(numbers.rest);
  }

  protected aim(lakitu: Lakitu, world: AdventureWorld): Tile[] {
    const mario = world.mario.location;
    const ring = tilesWithin(mario, lakitu.spread).filter(
      (tile) => stepsBetween(tile, mario) === lakitu.spread && hasRoomFor(spiny.id, tile, world),
    );
    return [minBy(ring, (tile) => squaredDistance(tile, lakitu.location)) ?? mario];
  }

  protected carryOut(lakitu: Lakitu, tiles: readonly Tile[], world: AdventureWorld): void {
    lakitu.narrowAim();
    for (const tile of tiles) {
      strike(tile, lakitu.kind, world);
      const isUnderLimit = world.countBred(spiny.id) < this.numbers.spinies;
      if (isUnderLimit && hasRoomFor(spiny.id, tile, world)) breed(spiny.id, tile, world);
    }
  }

  /** Between eggs, Lakitu flies to keep its distance from Mario. */
  protected override rest(lakitu: Lakitu, world: AdventureWorld): EnemyAction {
    return new EnemyAction("hover", () => {
      lakitu.timer--;
      const here = lakitu.location;
      const mario = world.mario.location;
      const gap = stepsBetween(here, mario) - this.numbers.distance;
      if (gap > 0) this.chase.getAction(lakitu, world)?.execute(world);
      if (gap >= 0) return;
      const ways = here.neighbours.filter((to) => to.canActorEnter(lakitu) && !world.isMarked(to));
      const away = minBy([here, ...ways], (tile) => -squaredDistance(tile, mario));
      if (away && away !== here) lakitu.stepTo(away, world);
    });
  }
}

export const lakitu = defineEnemy(Lakitu, {
  id: "lakitu",
  glyph: "l",
  name: "Lakitu",
  family: "turtle",
  verb: "pelts",
  capabilities: [Status.Flying, Status.Bounty],
  numbers: { distance: 3, spread: 3, rest: 2, spinies: 4 },
  about:
    "keeps away and drops Spinies on marked tiles, ever nearer, at last on Mario; can be stomped",
  behaviors: (numbers) => [new DropBehavior(numbers)],
});
