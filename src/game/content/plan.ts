import type { Terrain } from "../../engine/game-map";
import type { Direction, Point } from "../../engine/geometry";
import type { Effect } from "../effects";
import type { Bonus, Objective } from "../objectives";
import type { OpenPick, QuestStatus } from "../picks";
import type { MarioTypes } from "../types";
import type { MarioWorld } from "../world/mario-world";
import type { Content } from "./content";
import type { ActorKind, GroundKind, ItemKind } from "./kind";

/** What starts on a tile, besides its terrain. */
export interface TileContents {
  /** Only a ground with state is listed here. The others are part of the terrain. */
  readonly ground?: GroundKind | undefined;
  readonly actor?: ActorKind | undefined;
  readonly items: readonly ItemKind[];
  /** The effects that the actor starts with. */
  readonly effects?: readonly Effect[] | undefined;
  readonly facing?: Direction | undefined;
  /** The kind of item in a block. */
  readonly holds?: string | undefined;
  /** The kind of enemy that a nest hatches. */
  readonly breeds?: string | undefined;
  /** The actor is not there at the start, but lands with this wave. */
  readonly wave?: number | undefined;
  /** The name of the zone that a pipe leads to, if that is not the next. */
  readonly to?: string | undefined;
}

export interface Placement extends Point {
  readonly contents: TileContents;
}

export interface ZonePlan extends Terrain<MarioTypes> {
  /** The placements are in reading order. */
  readonly placements: readonly Placement[];
}

export interface PipePlan extends Point {
  /** The index of the zone that it leads to, "back" for where Mario came from, or undefined for nowhere. */
  readonly leadsTo: number | "back" | undefined;
}

/** A world of a run, as its map shows it. */
export interface Region {
  readonly id: string;
  readonly name: string;
  readonly levels: readonly { readonly number: number; readonly isBoss: boolean }[];
  readonly hasShop: boolean;
  /** Mario is in this world, or has been. */
  readonly isEntered: boolean;
}

/** What lies behind an exit of a run's level. */
export interface NextLevel {
  readonly number: number;
  readonly name: string;
  readonly isShop: boolean;
  readonly isBoss: boolean;
  /** The items that wait there, and the enemies that they add. */
  readonly prize:
    | { readonly label: string; readonly items: readonly string[]; readonly enemies: number }
    | undefined;
}

/** A level's place in its run. */
export interface Level {
  readonly number: number;
  readonly name: string;
  /** The id of its world. Toad's house is in none, and is called "shop". */
  readonly world: string;
  readonly isBoss: boolean;
  /** The map of the whole run. Each stage has one world, or two to choose from. */
  readonly trail: readonly (readonly Region[])[];
  readonly rank: number;
  /** The exits lead to another level. If not, they end the run. */
  readonly leadsOn: boolean;
  /** Where each exit leads, in reading order. A quest has no exits. */
  readonly exits?: readonly NextLevel[];
  readonly quest?: QuestStatus;
}

/** A world before its first turn. It never changes, so any number of games can start from it. */
export interface WorldPlan {
  readonly name: string;
  readonly description: string;
  readonly content: Content;
  readonly goal: Objective;
  readonly bonus?: Bonus | undefined;
  /** The turns after which Lakitu comes. */
  readonly clock: number | undefined;
  /** Only a world that is part of a run has a level. */
  readonly level?: Level;
  /** In a level with a pick, Mario only chooses among its options. */
  readonly pick?: OpenPick | undefined;
  /** Gives a new world what Mario brings from the level before. */
  readonly onArrival?: ((world: MarioWorld) => void) | undefined;
  /** The fewest turns that win unhurt, as the file claims. */
  readonly par: number | undefined;
  readonly zones: readonly ZonePlan[];
  /** For each zone, its pipes in reading order. The first is its entry. */
  readonly pipes: readonly (readonly PipePlan[])[];
}

export const picksMadeIn = ({ level }: WorldPlan): number => level?.quest?.picksMade ?? 0;
