import type { Direction } from "../../../engine/geometry";
import { Ground } from "../../../engine/ground";
import type { MenuAction } from "../../../game/actions/menu-action";
import type { GroundFacts } from "../../../game/ground-facts";
import type { Numbers } from "../../../game/content/rules";
import { DIRT } from "../../../game/grounds/dirt";
import type { Config, GameActor, GameArchive, MarioTypes, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import type { Bumpable } from "../rules/roles";
import { ShoveGroundAction } from "../rules/shove";

/** Replaces the ground of a tile with another kind, and reports the change. */
export function shiftGround(tile: Tile, becomes: string, world: AdventureWorld): void {
  const { ground, x, y } = tile;
  world.layGround(becomes, tile);
  world.report({ type: "shifted", ground: ground.kind, becomes, x, y }, tile);
}

/** A ground that does something. Anyone can walk on it, unless a subclass says otherwise. */
export abstract class Device<C extends Config = Config> extends Ground<MarioTypes> {
  constructor(protected readonly config: C) {
    super(config);
  }

  canActorEnter(actor: GameActor): boolean;
  canActorEnter(): boolean {
    return true;
  }
}

/** A device that counts down the turns until it next acts. */
export abstract class TimedDevice<
  C extends Config & Numbers<"turns"> = Config & Numbers<"turns">,
> extends Device<C> {
  override readonly hasState = true;
  protected timer = Math.max(1, this.config.turns);

  override facts(): GroundFacts {
    return { turnsLeft: this.timer };
  }

  override persist(archive: GameArchive): void {
    this.timer = archive.count("timer", this.timer);
  }
}

/** A device that is solid until a shove, a shell or a blast sets it off. It leaves dirt. */
export abstract class Block<C extends Config = Config> extends Device<C> implements Bumpable {
  override canActorEnter(): boolean {
    return false;
  }

  override approach(tile: Tile, direction: Direction): MenuAction {
    return new ShoveGroundAction(tile, direction);
  }

  onBump(tile: Tile, world: AdventureWorld): void {
    world.layGround(DIRT.id, tile);
    world.report({ type: "triggered", ground: this.kind, x: tile.x, y: tile.y }, tile);
    this.goOff(tile, world);
  }

  protected abstract goOff(tile: Tile, world: AdventureWorld): void;
}
