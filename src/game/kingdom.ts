import type { Action } from "../engine/action";
import type { Actor } from "../engine/actor";
import type { Archive } from "../engine/archive";
import type { Identity } from "../engine/entity";
import type { Ground } from "../engine/ground";
import type { Item } from "../engine/item";
import type { Location } from "../engine/location";
import type { MenuAction } from "./actions/menu-action";
import type { Appearance, GroundFacts } from "./appearance";
import type { Effect } from "./effects";
import type { Status } from "./status";
import type { MarioWorld } from "./world/mario-world";

/** This game's types, as the engine's classes take them: `class Dirt extends Ground<Kingdom>`. */
export interface Kingdom {
  world: MarioWorld;
  choice: MenuAction;
  groundFacts: GroundFacts;
  appearance: Appearance;
  capability: Status;
  effect: Effect;
}

export type GameActor = Actor<Kingdom>;
export type GameItem = Item<Kingdom>;
export type GameGround = Ground<Kingdom>;
export type GameThing = GameActor | GameItem | GameGround;
export type GameAction = Action<Kingdom>;
export type GameArchive = Archive<Kingdom>;
export interface Persistent {
  persist?(archive: GameArchive): void;
}
/** What every constructor gets from its kind. Each class asks for its own numbers besides. */
export type Traits = Identity<Kingdom>;
export type Tile = Location<Kingdom>;
