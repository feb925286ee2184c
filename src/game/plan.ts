import type { Terrain } from "../engine/game-map";
import type { Point } from "../engine/geometry";
import type { ActorKind, GroundKind, ItemKind } from "./kinds";
import type { Kingdom } from "./kingdom";
import type { Rules } from "./rules";

/** What starts on a tile, besides its terrain. */
export interface Contents {
  /** Only a ground with state; the others are terrain. */
  readonly ground?: GroundKind | undefined;
  readonly actor?: ActorKind | undefined;
  readonly items: readonly ItemKind[];
  readonly tall?: boolean;
}

export interface Placement extends Point {
  readonly contents: Contents;
}

export interface ZonePlan extends Terrain<Kingdom> {
  /** In reading order. */
  readonly placements: readonly Placement[];
}

/** A world before its first turn. It never changes, so any number of games can start from it. */
export interface WorldPlan {
  readonly name: string;
  readonly description: string;
  readonly rules: Rules;
  readonly zones: readonly ZonePlan[];
}
