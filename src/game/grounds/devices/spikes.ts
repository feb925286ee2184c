import type { Nature } from "../../content/kind";
import { strike } from "../../fight/strike";
import type { GameArchive, Tile } from "../../kingdom";
import type { Marker } from "../../roles/shared-roles";
import type { MarioWorld } from "../../world/mario-world";
import { TimedDevice } from "./device";

/** Strikes whoever is on it every so many turns, and is marked on the turn before. */
export class Spikes extends TimedDevice implements Marker {
  static readonly nature: Nature = {
    kind: "spikes",
    glyph: ";",
    name: "spike trap",
    tone: "stone",
    verb: "pricks",
  };
  marks: readonly number[] = [];

  override settle(tile: Tile, world: MarioWorld): void {
    const zone = world.zoneOf(tile);
    zone.countMarks(this.marks, -1);
    this.marks = this.timer <= 1 ? [zone.indexOf(tile)] : [];
    zone.countMarks(this.marks, 1);
  }

  override tick(tile: Tile, world: MarioWorld): void {
    if (--this.timer <= 0) {
      this.timer = Math.max(1, this.traits.turns);
      strike(tile, this.kind, world);
    }
    this.settle(tile, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.marks = archive.counts("marks", this.marks);
  }
}
