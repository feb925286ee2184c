import { Item } from "../../engine/item";
import type { GameActor, GameArchive, Kingdom, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";

/** Goes after some turns on the ground. A subclass decides whether it also ages when carried. */
export abstract class PerishableItem extends Item<Kingdom> {
  constructor(public override turnsLeft: number) {
    super();
  }

  override tickOnGround(location: Tile, world: MarioWorld): void {
    if (!this.age()) return;
    location.removeItem(this);
    // Flowers wilt all over the forest; only what Mario could have picked up is news.
    if (this.letter && location.actor === world.mario)
      world.report({ type: "faded", item: this.kind });
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.turnsLeft = archive.count("turnsLeft", this.turnsLeft);
  }

  protected ageInHand(carrier: GameActor, world: MarioWorld): void {
    if (!this.age()) return;
    carrier.removeItem(this);
    world.report({ type: "faded", item: this.kind }, carrier.location);
  }

  /** Counts off a turn, and says whether that was the last. */
  private age(): boolean {
    this.turnsLeft = Math.max(0, this.turnsLeft - 1);
    return this.turnsLeft === 0;
  }
}
