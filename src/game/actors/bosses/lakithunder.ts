import type { Nature } from "../../content/kind";
import type { GameArchive } from "../../kingdom";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { Boss } from "./boss";

/** Fliers hold his cloud up. When the last is down he sinks, and lies open. */
export class Lakithunder extends Boss {
  static readonly nature: Nature = {
    kind: "lakithunder",
    glyph: "V",
    name: "Lakithunder",
    pronoun: "he",
    tone: "enemy",
    verb: "zaps",
    capabilities: [Status.Flying],
  };
  readonly weakness = "escort";
  /** He has called fliers since he last sank. */
  isAloft = false;

  rise(world: MarioWorld): void {
    this.isAloft = true;
    this.callMinions(2 + this.hitsTaken, world);
  }

  sink(world: MarioWorld): void {
    this.isAloft = false;
    this.lieOpen(world);
  }

  override rally(world: MarioWorld): void {
    this.stance = undefined;
    this.rise(world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isAloft = archive.flag("aloft", this.isAloft);
  }
}
