import type { Appearance } from "../../../game/appearance";
import { refTo } from "../../../game/events";
import type { Pose } from "../../../game/pose";
import type { GameArchive } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { TacticalEnemy } from "./tactical-enemy";

/** An enemy that nothing can reach while it hides. */
export abstract class Lurker extends TacticalEnemy {
  abstract isHidden: boolean;

  override get canBeStruck(): boolean {
    return !this.isHidden && super.canBeStruck;
  }

  override get appearance(): Appearance {
    const appearance = super.appearance;
    return this.isHidden && this.isOnMap ? { ...appearance, tone: "earth" } : appearance;
  }

  pose(): Pose {
    return this.isHidden ? { state: "hiding" } : {};
  }

  emerge(world: AdventureWorld): void {
    const { location } = this;
    const { x, y } = location;
    this.isHidden = false;
    world.reportIfNearby({ type: "emerged", actor: refTo(this), x, y }, location);
  }

  hide(world: AdventureWorld): void {
    this.isHidden = true;
    world.reportIfNearby({ type: "hid", actor: refTo(this) }, this.location);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isHidden = archive.flag("hidden", this.isHidden);
  }
}
