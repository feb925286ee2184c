import { Ground } from "../../../engine/ground";
import type { GroundFacts } from "../../appearance";
import type { Numbers } from "../../content/rules";
import type { GameActor, GameArchive, Kingdom, Tile, Traits } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** Lays another ground in the place of one, and tells of it. */
export function shift(tile: Tile, becomes: string, world: MarioWorld): void {
  const { ground, x, y } = tile;
  world.lay(becomes, tile);
  world.report({ type: "shifted", ground: ground.kind, becomes, x, y }, tile);
}

/** A ground that anyone walks on, and that has numbers of its own. */
export abstract class Device<T extends Traits = Traits> extends Ground<Kingdom> {
  constructor(protected readonly traits: T) {
    super(traits);
  }

  canActorEnter(actor: GameActor): boolean;
  canActorEnter(): boolean {
    return true;
  }
}

/** One that counts turns. */
export abstract class TimedDevice<
  T extends Traits & Numbers<"turns"> = Traits & Numbers<"turns">,
> extends Device<T> {
  override readonly hasState = true;
  protected timer = Math.max(1, this.traits.turns);

  override facts(): GroundFacts {
    return { turnsLeft: this.timer };
  }

  override persist(archive: GameArchive): void {
    this.timer = archive.count("timer", this.timer);
  }
}
