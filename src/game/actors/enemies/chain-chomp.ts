import type { Nature } from "../../content/kind";
import type { GameArchive, Tile } from "../../kingdom";
import { Status } from "../../status";
import { Enemy } from "./enemy";

/** Tied to the tile where it first stood. */
export class ChainChomp extends Enemy {
  static readonly nature: Nature = {
    kind: "chain-chomp",
    glyph: "c",
    name: "Chain Chomp",
    tone: "enemy",
    verb: "chomps",
    capabilities: [Status.Spiked, Status.Unshovable, Status.MayRemain],
  };
  post: Tile | undefined = undefined;

  override settle(): void {
    this.post = this.location;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.post = archive.place("post", this.post);
  }
}
