import { Item } from "../../engine/item";
import type { Config, GameActor, GameArchive, MarioTypes, Tile } from "../types";
import type { MarioWorld } from "../world/mario-world";

/** An item that may have a lifetime. It ages on the ground, and a subclass may age it when carried too. */
export abstract class PerishableItem extends Item<MarioTypes> {
  constructor(
    config: Config,
    public override turnsLeft: number | undefined,
  ) {
    super(config);
  }

  override tickOnGround(location: Tile, world: MarioWorld): void {
    if (!this.age()) return;
    location.removeItem(this);
    // Flowers wilt all over the forest, so only an item that Mario could have picked up is reported.
    if (this.appearance.letter && location.actor === world.mario) {
      world.report({ type: "faded", item: this.kind });
    }
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    if (this.turnsLeft === undefined) return;
    this.turnsLeft = archive.count("turnsLeft", this.turnsLeft);
  }

  protected ageInHand(carrier: GameActor, world: MarioWorld): void {
    if (!this.age()) return;
    carrier.removeItem(this);
    world.report({ type: "faded", item: this.kind }, carrier.location);
  }

  /** Counts off a turn, and returns true if that was the item's last. */
  private age(): boolean {
    if (this.turnsLeft !== undefined) this.turnsLeft = Math.max(0, this.turnsLeft - 1);
    return this.turnsLeft === 0;
  }
}
