import { GameMap } from "../engine/game-map";
import type { GameArchive, Kingdom, Tile } from "./kingdom";
import type { ZonePlan } from "./plan";
import { Family, Status } from "./status";

/** A map that remembers where its trees began and how Mario came in. */
export class Zone extends GameMap<Kingdom> {
  readonly treeSites: Tile[] = [];
  /** The first pipe in reading order. The first zone has no entry. */
  readonly entry: Tile | undefined = undefined;
  /** The pipe by which Mario last came down from the zone before. */
  wayBack: Tile | undefined = undefined;

  constructor(index: number, plan: ZonePlan) {
    super(index, plan);
    for (const { x, y, contents } of plan.placements) {
      const ground = contents.ground?.specimen;
      if (ground?.family === Family.Trees) this.treeSites.push(this.at(x, y));
      if (index > 0 && ground?.hasCapability(Status.Warps)) this.entry ??= this.at(x, y);
    }
  }

  persist(archive: GameArchive): void {
    this.wayBack = archive.place("wayBack", this.wayBack);
  }
}
