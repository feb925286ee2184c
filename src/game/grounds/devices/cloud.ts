import type { Nature } from "../../content/kind";
import { isAfoot } from "../../fight/carry";
import type { GameActor, GameArchive, Tile } from "../../kingdom";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { Device, shift, TimedDevice } from "./device";

/** A pit for some turns. The cloud comes back, so that no level is left without a way through. */
export class CloudGap extends TimedDevice {
  static readonly nature: Nature = {
    kind: "cloud-gap",
    glyph: ",",
    name: "thin air",
    tone: "water",
    isMass: true,
    capabilities: [Status.Bottomless, Status.Passing],
  };
  /** The kind that was here. */
  cloud: string | undefined = undefined;

  override canActorEnter(actor: GameActor): boolean {
    return actor.hasCapability(Status.Flying);
  }

  override tick(tile: Tile, world: MarioWorld): void {
    if (--this.timer > 0) return;
    shift(tile, world.content.grounds.find(this.cloud ?? "")?.name ?? Cloud.nature.kind, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.cloud = archive.word("cloud", this.cloud);
  }
}

export class Cloud extends Device {
  static readonly nature: Nature = {
    kind: "cloud",
    glyph: "%",
    name: "cloud",
    tone: "stone",
    isMass: true,
  };

  override onLeave(tile: Tile, actor: GameActor, world: MarioWorld): void {
    if (!isAfoot(actor)) return;
    shift(tile, CloudGap.nature.kind, world);
    if (tile.ground instanceof CloudGap) tile.ground.cloud = this.kind;
  }
}
