import type { Actor } from "../engine/actor";
import type { Archive } from "../engine/archive";
import type { Ground } from "../engine/ground";
import type { Item } from "../engine/item";
import type { Location } from "../engine/location";
import type { MenuAction } from "./actions/menu-action";
import type { Appearance, GroundFacts } from "./appearance";
import type { MarioWorld } from "./mario-world";
import type { Status } from "./status";

/** This game's types, as the engine's classes take them: `class Dirt extends Ground<Kingdom>`. */
export interface Kingdom {
  world: MarioWorld;
  choice: MenuAction;
  groundFacts: GroundFacts;
  appearance: Appearance;
  capability: Status;
}

export type GameActor = Actor<Kingdom>;
export type GameItem = Item<Kingdom>;
export type GameGround = Ground<Kingdom>;
export type GameArchive = Archive<Kingdom>;
export type Tile = Location<Kingdom>;
