import { DIRECTIONS, type Direction } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import type { GameArchive } from "../../kingdom";
import type { Headed } from "../../roles/actor-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { Enemy } from "./enemy";

const USUAL_HEADING: Direction = "e";

/** Keeps to a line. A shove gives it a new one. */
export class Fuzzy extends Enemy implements Headed {
  static readonly nature: Nature = {
    kind: "fuzzy",
    glyph: "x",
    name: "Fuzzy",
    tone: "enemy",
    verb: "stings",
    capabilities: [Status.Flying, Status.Spiked, Status.MayRemain],
  };
  heading = USUAL_HEADING;
  /** The tiles that it has gone since it last turned. */
  gone = 0;

  head(direction: Direction): void {
    this.heading = direction;
    this.gone = 0;
  }

  override shoved(direction: Direction, world: MarioWorld): void {
    this.head(direction);
    super.shoved(direction, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.heading = archive.word("heading", this.heading, DIRECTIONS) ?? USUAL_HEADING;
    this.gone = archive.count("gone", this.gone);
  }
}
