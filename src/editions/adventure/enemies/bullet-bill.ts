import { DIRECTIONS, type Direction } from "../../../engine/geometry";
import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import type { HasHeading } from "../../../game/roles";
import { Status } from "../../../game/status";
import { TRAIT_NAMES } from "../../../game/traits";
import type { GameArchive, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { VanishAction } from "../rules/defeat";
import { EnemyAction } from "../rules/enemy-action";
import { strike } from "../rules/strike";
import { lane } from "../rules/tiles";
import { TacticalEnemy, type EnemyBehavior, type EnemyConfig } from "./tactical-enemy";

const DEFAULT_HEADING: Direction = "w";

/** Keeps to one direction, and always has the next stretch of its flight marked. */
class BulletBill extends TacticalEnemy<EnemyConfig & Numbers<"speed">> implements HasHeading {
  heading = DEFAULT_HEADING;

  override onSpawn(world: AdventureWorld): void {
    this.markAgain(world);
  }

  setHeading(direction: Direction, world: AdventureWorld): void {
    this.heading = direction;
    this.markAgain(world);
  }

  markAgain(world: AdventureWorld): void {
    this.mark(this.path, world);
  }

  /** Flies the tiles that it has marked, and is spent on the first actor, wall or brick. */
  fly(world: AdventureWorld): void {
    const { path } = this;
    const hit = path.find((tile) => tile.actor);
    this.moveTo((hit ? path[path.indexOf(hit) - 1] : path.at(-1)) ?? this.location);
    if (!hit && path.length === this.config.speed) {
      this.markAgain(world);
      return;
    }
    new VanishAction(this, "spent").execute(world);
    if (hit) strike(hit, this.kind, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.heading = archive.word("heading", this.heading, DIRECTIONS) ?? DEFAULT_HEADING;
  }

  private get path(): Tile[] {
    return lane(this.location, this.heading, this.config.speed);
  }
}

class FlyBehavior implements EnemyBehavior<BulletBill> {
  getAction(bullet: BulletBill): EnemyAction {
    return new EnemyAction("fly", (world) => bullet.fly(world));
  }
}

// A bullet never sleeps, so it does without `defineEnemy`.
export const bulletBill = defineKind(BulletBill, {
  id: "bullet-bill",
  glyph: "b",
  name: "Bullet Bill",
  family: "artillery",
  tone: "enemy",
  verb: "rams",
  capabilities: [
    Status.Bullet,
    Status.Flying,
    Status.Unshovable,
    Status.MayRemain,
    Status.NotCounted,
  ],
  numbers: { speed: 2 },
  about: ({ speed }) =>
    `flies the ${speed} tiles that it marks, and hits the first in its way; can be stomped`,
  configure: () => ({ hp: 1, unfitTraits: TRAIT_NAMES, behaviors: [new FlyBehavior()] }),
});
