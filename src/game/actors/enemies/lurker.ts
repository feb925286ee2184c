import type { Appearance } from "../../appearance";
import { refer } from "../../events";
import type { GameArchive } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { Enemy, type EnemyTraits } from "./enemy";

export interface LurkerTraits extends EnemyTraits {
  readonly startsHidden?: boolean;
}

/** An enemy that nothing reaches while it hides. */
export abstract class Lurker<T extends LurkerTraits = LurkerTraits> extends Enemy<T> {
  isHidden = this.traits.startsHidden ?? false;

  override get canBeStruck(): boolean {
    return !this.isHidden && super.canBeStruck;
  }

  override get appearance(): Appearance {
    const { appearance } = this.traits;
    return this.isHidden && this.isOnMap ? { ...appearance, tone: "earth" } : appearance;
  }

  emerge(world: MarioWorld): void {
    const { location } = this;
    this.isHidden = false;
    world.reportIfNearby(
      { type: "emerged", actor: refer(this), x: location.x, y: location.y },
      location,
    );
  }

  hide(world: MarioWorld): void {
    this.isHidden = true;
    world.reportIfNearby({ type: "hid", actor: refer(this) }, this.location);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isHidden = archive.flag("hidden", this.isHidden);
  }
}
