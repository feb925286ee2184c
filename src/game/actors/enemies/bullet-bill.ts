import { DIRECTIONS, type Direction } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import type { GameArchive, Tile } from "../../kingdom";
import type { Headed } from "../../roles/actor-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { lane } from "../../world/tiles";
import { Enemy, type EnemyTraits } from "./enemy";

const USUAL_HEADING: Direction = "w";

/** Keeps to one direction, and always has the next stretch of its flight marked. */
export class BulletBill extends Enemy<EnemyTraits & Numbers<"speed">> implements Headed {
  static readonly nature: Nature = {
    kind: "bullet-bill",
    glyph: "b",
    name: "Bullet Bill",
    tone: "enemy",
    verb: "rams",
    capabilities: [Status.Flying, Status.Unshovable, Status.MayRemain, Status.Worthless],
  };
  heading = USUAL_HEADING;

  get speed(): number {
    return this.traits.speed;
  }

  get path(): Tile[] {
    return lane(this.location, this.heading, this.speed);
  }

  override settle(world: MarioWorld): void {
    this.markAgain(world);
  }

  head(direction: Direction, world: MarioWorld): void {
    this.heading = direction;
    this.markAgain(world);
  }

  markAgain(world: MarioWorld): void {
    this.mark(this.path, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.heading = archive.word("heading", this.heading, DIRECTIONS) ?? USUAL_HEADING;
  }
}
