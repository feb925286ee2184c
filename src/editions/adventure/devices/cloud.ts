import { defineKind } from "../../../game/content/kind";
import type { Pose } from "../../../game/pose";
import { Status } from "../../../game/status";
import type { GameActor, GameArchive, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { isOnFoot } from "../rules/forced-moves";
import { Device, shiftGround, TimedDevice } from "./device";

class Cloud extends Device {
  pose(_world: AdventureWorld, { actor }: Tile): Pose {
    return actor && isOnFoot(actor) ? { state: "crumbling" } : {};
  }

  override onLeave(tile: Tile, actor: GameActor, world: AdventureWorld): void {
    if (!isOnFoot(actor)) return;
    shiftGround(tile, cloudGap.id, world);
    if (tile.ground instanceof CloudGap) tile.ground.cloudKind = this.kind;
  }
}

export const cloud = defineKind(Cloud, {
  id: "cloud",
  glyph: "%",
  name: "cloud",
  tone: "stone",
  isUncountable: true,
  about: "once left, it is a pit for some turns",
});

/** The pit that a cloud leaves. The cloud comes back, so that no level loses its way through. */
class CloudGap extends TimedDevice {
  /** The kind of cloud that was here, since a world file may have several. */
  cloudKind: string | undefined = undefined;

  override canActorEnter(actor: GameActor): boolean {
    return actor.hasCapability(Status.Flying);
  }

  override tick(tile: Tile, world: AdventureWorld): void {
    if (--this.timer > 0) return;
    shiftGround(tile, world.content.grounds.find(this.cloudKind ?? "")?.id ?? cloud.id, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.cloudKind = archive.word("cloud", this.cloudKind);
  }
}

export const cloudGap = defineKind(CloudGap, {
  id: "cloud-gap",
  glyph: ",",
  name: "thin air",
  tone: "water",
  isUncountable: true,
  capabilities: [Status.Bottomless, Status.Temporary],
  numbers: { turns: 6 },
  about: ({ turns }) => `a pit, until its cloud comes back after ${turns} turns`,
});
