import { defineKind } from "../../../game/content/kind";
import type { Pose } from "../../../game/pose";
import type { Marker } from "../../../game/roles";
import type { GameArchive, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { strike } from "../rules/strike";
import { TimedDevice } from "./device";

class SpikeTrap extends TimedDevice implements Marker {
  marks: readonly number[] = [];

  override onWorldStart(tile: Tile, world: AdventureWorld): void {
    this.updateMark(tile, world);
  }

  override tick(tile: Tile, world: AdventureWorld): void {
    if (--this.timer <= 0) {
      this.timer = Math.max(1, this.config.turns);
      strike(tile, this.kind, world);
    }
    this.updateMark(tile, world);
  }

  pose(): Pose {
    return this.marks.length > 0 ? { state: "up" } : {};
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.marks = archive.counts("marks", this.marks);
  }

  /** The trap marks its own tile in the turn before it strikes. */
  private updateMark(tile: Tile, world: AdventureWorld): void {
    const zone = world.zoneOf(tile);
    zone.countMarks(this.marks, -1);
    this.marks = this.timer <= 1 ? [zone.indexOf(tile)] : [];
    zone.countMarks(this.marks, 1);
  }
}

export const spikeTrap = defineKind(SpikeTrap, {
  id: "spikes",
  glyph: ";",
  name: "spike trap",
  tone: "stone",
  verb: "pricks",
  numbers: { turns: 3 },
  about: ({ turns }) => `strikes whoever is on it every ${turns} turns, and is marked before`,
});
