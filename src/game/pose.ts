import type { Direction } from "../engine/geometry";
import type { Tile } from "./types";
import type { MarioWorld } from "./world/mario-world";

type VisibleState =
  | "hiding"
  | "lit"
  | "open"
  | "captive"
  | "up"
  | "pressed"
  | "crumbling"
  | "shut"
  | "empty"
  | "full";

/** What a picture shows of an actor, an item or a ground, beyond its kind. No rule reads it. */
export interface Pose {
  readonly state?: VisibleState;
  readonly facing?: Direction;
}

/** An entity whose looks change. Only a ground is told its tile. */
interface Posed {
  pose(world: MarioWorld, tile?: Tile): Pose;
}

export const poseOf = (entity: object, world: MarioWorld, tile?: Tile): Pose =>
  (entity as Partial<Posed>).pose?.(world, tile) ?? {};
