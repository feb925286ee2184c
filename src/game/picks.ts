import type { Appearance } from "./appearance";
import type { Objective } from "./objectives";

// A pick is a numbered choice between two rooms of a quest. These types describe one as plain data.

export interface KindRef {
  readonly id: string;
  readonly appearance: Appearance;
}

export interface BadgeRef extends KindRef {
  readonly family: string | undefined;
  readonly isRare: boolean;
}

/** All the enemies of a room that have one kind and one trait. */
export interface RoomEnemy extends KindRef {
  readonly trait: string | undefined;
  /** Waves are counted too. A kind that only a nest breeds has a count of 0. */
  readonly count: number;
}

/** What a room gives once its goal is met. */
export type Reward = Readonly<
  | { type: "badges" | "rare-badges" | "heart" | "nothing" }
  | { type: "heart-and-badges" }
  | { type: "coins"; coins: number }
  | { type: "power-up"; powerUp: KindRef }
>;

/** A finale is the last room of a world, such as its boss's arena. */
export type RoomTier = "room" | "fortress" | "finale";

/** All that a player knows of a room before he enters it. */
export interface RoomSummary {
  readonly tier: RoomTier;
  /** The name of its layout. */
  readonly name: string;
  readonly goal: Objective["name"];
  readonly bonus: string | undefined;
  readonly enemies: readonly RoomEnemy[];
}

export type Ware = Readonly<
  { price: number } & (
    | { type: "badge"; badge: BadgeRef }
    | { type: "power-up"; powerUp: KindRef }
    | { type: "heart" }
    | { type: "slot" }
  )
>;

/** One side of a bargain: so many of each thing are gained, or are given up. */
export interface Terms {
  readonly hearts: number;
  readonly maxHearts: number;
  readonly coins: number;
  readonly slots: number;
  readonly resets: number;
  /** As a gain these are picks of three, and as a cost they are worn badges of Mario's choice. */
  readonly badges: number;
  readonly rareBadges: number;
  /** The words for any further change, such as one to the rules. */
  readonly about: string | undefined;
}

export interface Deal {
  readonly name: string;
  readonly gain: Terms;
  readonly cost: Terms;
}

/** A stop that the road can lead to. */
export type RoadOption = Readonly<
  | { type: "room"; room: RoomSummary; reward: Reward }
  | { type: "shop"; name: string; wares: readonly Ware[] }
  | { type: "bargain"; deals: readonly Deal[] }
>;

export type PickOption =
  | RoadOption
  | Readonly<
      | { type: "badge"; badge: BadgeRef; price?: number }
      | { type: "power-up"; powerUp: KindRef; price?: number }
      | { type: "heart"; price: number }
      | { type: "slot"; price: number }
      | { type: "deal"; deal: Deal }
      // Mario takes off a worn badge. Toad pays coins for it.
      | { type: "give-up"; badge: BadgeRef; coins: number }
      // Mario takes coins instead of what is offered.
      | { type: "pass"; coins: number }
      // These open the list of badges that Toad buys, go back one pick, and go on to the road.
      | { type: "sell" }
      | { type: "back" }
      | { type: "leave" }
    >;

export const PICK_KINDS = ["road", "badge", "swap", "power-up", "shop", "sell", "bargain"] as const;
export type PickKind = (typeof PICK_KINDS)[number];

export interface OpenPick {
  readonly kind: PickKind;
  /** The option at index 0 is the action `choose:1`. */
  readonly options: readonly PickOption[];
  /** In a swap, the badge that Mario is making room for. */
  readonly incoming?: BadgeRef | undefined;
}

export const priceOf = (option: PickOption): number =>
  "price" in option ? (option.price ?? 0) : 0;

/** A stop that Mario has made. */
export interface Visit {
  readonly number: number;
  readonly stop: RoadOption;
  readonly hasFailed: boolean;
}

/** What a quest's level knows besides its place on the road. */
export interface QuestStatus {
  /** The picks that were made before this level. They are steps, but no turns. */
  readonly picksMade: number;
  readonly slots: number;
  /** The worn badges, in the order in which Mario took them. */
  readonly badges: readonly BadgeRef[];
  readonly deals: readonly Deal[];
  /** The last visit is the present stop, unless the road's pick is open. */
  readonly visits: readonly Visit[];
  readonly warnsOfCorners: boolean;
}
