import { GameMap } from "../../engine/game-map";
import type { PipePlan, ZonePlan } from "../content/plan";
import type { GameArchive, Kingdom, Tile } from "../kingdom";
import { Family } from "../status";

/** A map that knows where its trees began, where its pipes lead, and how Mario came in. */
export class Zone extends GameMap<Kingdom> {
  /** The pipe by which Mario last came down to this zone. */
  wayBack: Tile | undefined = undefined;
  private knownTreeSites: readonly Tile[] | undefined = undefined;

  constructor(
    index: number,
    private readonly plan: ZonePlan,
    readonly pipes: readonly PipePlan[],
  ) {
    super(index, plan);
  }

  get treeSites(): readonly Tile[] {
    return (this.knownTreeSites ??= this.plan.placements
      .filter(({ contents }) => contents.ground?.specimen.family === Family.Trees)
      .map(({ x, y }) => this.at(x, y)));
  }

  /** Where pipes from elsewhere come out. */
  get entry(): Tile | undefined {
    const [first] = this.pipes;
    return first && this.at(first.x, first.y);
  }

  persist(archive: GameArchive): void {
    this.wayBack = archive.place("wayBack", this.wayBack);
  }
}
