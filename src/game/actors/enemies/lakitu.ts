import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import type { GameArchive } from "../../kingdom";
import { Status } from "../../status";
import { Enemy, type EnemyTraits } from "./enemy";

/** Each egg that it drops brings the next one nearer to Mario. */
export class Lakitu extends Enemy<EnemyTraits & Numbers<"spread">> {
  static readonly nature: Nature = {
    kind: "lakitu",
    glyph: "l",
    name: "Lakitu",
    tone: "enemy",
    verb: "pelts",
    capabilities: [Status.Flying],
  };
  private narrowed = 0;

  /** How far from Mario it aims. */
  get spread(): number {
    return Math.max(0, this.traits.spread - this.narrowed);
  }

  narrow(): void {
    if (this.spread > 0) this.narrowed++;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.narrowed = archive.count("narrowed", this.narrowed);
  }
}
