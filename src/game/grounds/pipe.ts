import { Ground } from "../../engine/ground";
import type { MenuAction } from "../actions/menu-action";
import { WarpAction } from "../actions/moving/warp-action";
import type { GroundFacts } from "../appearance";
import type { Nature } from "../content/kind";
import type { GameActor, Kingdom, Tile } from "../kingdom";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { otherEnd } from "../world/pipes";

/** Joins zones. Mario walks onto it and warps; no enemy enters. */
export class Pipe extends Ground<Kingdom> {
  static readonly nature: Nature = {
    kind: "warp-pipe",
    glyph: "C",
    name: "warp pipe",
    tone: "pipe",
    capabilities: [Status.Warps],
  };
  override readonly hasState = true;

  canActorEnter(actor: GameActor): boolean {
    return !actor.hasCapability(Status.Hostile);
  }

  override allowableActions(location: Tile, world: MarioWorld): MenuAction[] {
    const end = otherEnd(location, world.maps[location.map.index], world);
    return end ? [new WarpAction(end)] : [];
  }

  override facts(location: Tile, world: MarioWorld): GroundFacts {
    const end = otherEnd(location, world.maps[location.map.index], world);
    if (!end) return { pipe: { leads: "nowhere" } };
    return { pipe: { leads: end.isBack ? "back" : "on", zone: end.tile.map.name } };
  }
}
