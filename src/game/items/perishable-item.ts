import { Item } from "../../engine/item";
import type { GameActor, GameArchive, Kingdom, Tile, Traits } from "../kingdom";
import type { MarioWorld } from "../world/mario-world";

/**
 * Goes after some turns on the ground, if it is given a number of them. A subclass decides whether
 * it also ages when carried.
 */
export abstract class PerishableItem extends Item<Kingdom> {
  constructor(
    traits: Traits,
    public override turnsLeft: number | undefined,
  ) {
    super(traits);
  }

  override tickOnGround(location: Tile, world: MarioWorld): void {
    if (!this.age()) return;
    location.removeItem(this);
    // Flowers wilt all over the forest; only what Mario could have picked up is news.
    if (this.appearance.letter && location.actor === world.mario)
      world.report({ type: "faded", item: this.kind });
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

  /** Counts off a turn, and says whether that was the last. */
  private age(): boolean {
    if (this.turnsLeft !== undefined) this.turnsLeft = Math.max(0, this.turnsLeft - 1);
    return this.turnsLeft === 0;
  }
}
