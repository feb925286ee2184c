import { DIRECTIONS, type Direction } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import type { GameArchive } from "../../kingdom";
import type { Headed } from "../../roles/actor-roles";
import { Status } from "../../status";
import { Enemy } from "./enemy";

const USUAL_HEADING: Direction = "n";

/** The pivot. Its heading is where the bar sweeps next. */
export class FireBar extends Enemy implements Headed {
  static readonly nature: Nature = {
    kind: "fire-bar",
    glyph: "/",
    name: "fire bar",
    tone: "heat",
    verb: "burns",
    capabilities: [Status.Armoured, Status.MayRemain],
  };
  heading = USUAL_HEADING;

  head(direction: Direction): void {
    this.heading = direction;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.heading = archive.word("heading", this.heading, DIRECTIONS) ?? USUAL_HEADING;
  }
}
