import type { Action } from "../engine/action";
import type { Actor } from "../engine/actor";
import type { Archive } from "../engine/archive";
import type { Identity } from "../engine/entity";
import type { Ground } from "../engine/ground";
import type { Item } from "../engine/item";
import type { Location } from "../engine/location";
import type { MenuAction } from "./actions/menu-action";
import type { Appearance } from "./appearance";
import type { GroundFacts } from "./ground-facts";
import type { Effect } from "./effects";
import type { Status } from "./status";
import type { MarioWorld } from "./world/mario-world";

/** The types that this game plugs into the engine's classes: `class Dirt extends Ground<MarioTypes>`. */
export interface MarioTypes {
  world: MarioWorld;
  choice: MenuAction;
  groundFacts: GroundFacts;
  appearance: Appearance;
  capability: Status;
  effect: Effect;
}

export type GameActor = Actor<MarioTypes>;
export type GameItem = Item<MarioTypes>;
export type GameGround = Ground<MarioTypes>;
export type GameEntity = GameActor | GameItem | GameGround;
export type GameAction = Action<MarioTypes>;
export type GameArchive = Archive<MarioTypes>;
export type Tile = Location<MarioTypes>;

export interface Persistent {
  persist?(archive: GameArchive): void;
}

/** What every constructor gets from its kind. A class extends this with the numbers that it needs. */
export type Config = Identity<MarioTypes>;
