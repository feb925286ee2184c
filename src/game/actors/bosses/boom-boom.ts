import { DIRECTIONS, type Direction } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import type { GameArchive } from "../../kingdom";
import { Status } from "../../status";
import { Boss } from "./boss";

/** Charges down a lane, and lies open if a wall is what stops him. */
export class BoomBoom extends Boss {
  static readonly nature: Nature = {
    kind: "boom-boom",
    glyph: "M",
    name: "Boom Boom",
    pronoun: "he",
    tone: "enemy",
    verb: "batters",
    capabilities: [Status.Demolishes],
  };
  readonly weakness = "crash";
  /** The way of the charge that he has marked. */
  course: Direction | undefined = undefined;

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.course = archive.word("course", this.course, DIRECTIONS);
  }
}
