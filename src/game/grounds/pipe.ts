import { Ground } from "../../engine/ground";
import type { MenuAction } from "../actions/menu-action";
import { WarpAction } from "../actions/warp-action";
import type { GroundFacts } from "../ground-facts";
import type { KindInfo } from "../content/kind";
import { Status } from "../status";
import type { GameActor, MarioTypes, Tile } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { otherEnd } from "../world/pipes";

export const PIPE: KindInfo = {
  id: "warp-pipe",
  glyph: "C",
  name: "warp pipe",
  tone: "pipe",
  capabilities: [Status.Warps],
};

/** Joins two zones. Mario stands on it to warp, and no enemy enters it. */
export class Pipe extends Ground<MarioTypes> {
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
