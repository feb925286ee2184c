import type { Direction } from "../../../engine/geometry";
import { BargeAction } from "../../actions/fighting/barge-action";
import type { MenuAction } from "../../actions/menu-action";
import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import { isAfoot } from "../../fight/carry";
import { strike } from "../../fight/strike";
import { Coin } from "../../items/coin";
import type { GameArchive, Tile, Traits } from "../../kingdom";
import type { Bumpable, Container } from "../../roles/ground-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { tilesWithin } from "../../world/tiles";
import { Dirt } from "../dirt";
import { Device } from "./device";

/** Solid until a shove, a shell or a blast sets it off, which leaves dirt. */
abstract class Block<T extends Traits = Traits> extends Device<T> implements Bumpable {
  override canActorEnter(): boolean {
    return false;
  }

  override approach(tile: Tile, direction: Direction): MenuAction {
    return new BargeAction(tile, direction);
  }

  bumped(tile: Tile, world: MarioWorld): void {
    world.lay(Dirt.nature.kind, tile);
    world.report({ type: "triggered", ground: this.kind, x: tile.x, y: tile.y }, tile);
    this.goOff(tile, world);
  }

  protected abstract goOff(tile: Tile, world: MarioWorld): void;
}

export class QuestionBlock extends Block implements Container {
  static readonly nature: Nature = {
    kind: "question-block",
    glyph: "0",
    name: "? block",
    tone: "treasure",
    capabilities: [Status.Solid, Status.Passing],
  };
  override readonly hasState = true;
  holds: string | undefined = undefined;

  override persist(archive: GameArchive): void {
    this.holds = archive.word("holds", this.holds);
  }

  protected goOff(tile: Tile, world: MarioWorld): void {
    world.drop(world.content.items.find(this.holds ?? "")?.name ?? Coin.nature.kind, tile);
  }
}

export class PowBlock extends Block<Traits & Numbers<"reach">> {
  static readonly nature: Nature = {
    kind: "pow-block",
    glyph: "N",
    name: "POW block",
    tone: "magic",
    capabilities: [Status.Solid, Status.Passing],
  };

  protected goOff(centre: Tile, world: MarioWorld): void {
    for (const tile of tilesWithin(centre, this.traits.reach)) {
      const { actor } = tile;
      if (actor && actor !== world.mario && isAfoot(actor)) strike(tile, this.kind, world);
    }
  }
}
