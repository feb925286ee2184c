import { directionTo, samePoint, stepsBetween, type Point } from "../../engine/geometry";
import { Family } from "../../game/status";
import type { MenuEntry, Playthrough } from "../playthrough";
import { Refusal } from "../refusal";
import type { TileView } from "../tile-view";
import type { View } from "../view";
import { findByName } from "./destinations";
import type { TravelStyle } from "./travel-styles";
import { Travel, type StopReason } from "./travel";

/**
 * A journey plays several ordinary turns for one command. Each call of `next` plays at most one
 * turn, and the first call may throw a Refusal.
 */
export type Journey = Generator<void, StopReason, void>;

/** A trip records a travel command, so that the player can repeat it. */
export interface Trip {
  /** The destination is a name, or a pair like "12,5". */
  readonly where: string;
  readonly style: TravelStyle;
  /** Whether Mario picks up a coin at the destination. */
  readonly collects: boolean;
  /** A pair of numbers holds only in the zone and level that this names. */
  readonly within?: string;
  /** The risky jump at which the trip stopped. Repeating the trip in the same turn takes it. */
  readonly offeredJump?: MenuEntry;
}

export interface Traveller extends Playthrough {
  lastTrip?: Trip | undefined;
}

const zoneKey = ({ zone, level }: View): string => `${zone} ${level?.number ?? ""}`;
const hasCoin = ({ items }: TileView): boolean =>
  items.some(({ family }) => family === Family.Coins);
const isHighRisk = ({ forecast: { risk } }: MenuEntry): boolean =>
  risk === "heavy" || risk === "deadly";

export const nameOfTile = ({ x, y }: Point): string => `${x},${y}`;

export function travelTo(
  game: Traveller,
  where: string,
  style: TravelStyle,
  collects = false,
): Journey {
  const within = /^\d+\D+\d+$/.test(where) ? { within: zoneKey(game.view()) } : {};
  return go(game, { where, style, collects, ...within });
}

/** Whether the last travel has just stopped at a jump, which repeating it would take. */
export const isJumpOffered = (game: Traveller): boolean =>
  game.lastTrip?.offeredJump !== undefined && game.menu().includes(game.lastTrip.offeredJump);

export function* travelAgain(game: Traveller): Journey {
  const trip = game.lastTrip;
  if (!trip) throw new Refusal({ why: "no-last-travel" });
  if (trip.within !== undefined && trip.within !== zoneKey(game.view()))
    throw new Refusal({ why: "travelled-elsewhere" });
  return yield* go(game, trip);
}

/**
 * Fills the bottle. It takes one portion as `fill` does, and more only while nothing can hurt
 * Mario.
 */
export function* fillUp(game: Playthrough): Journey {
  for (;;) {
    game.step("fill");
    const next = game.menu().find(({ id }) => id === "fill");
    if (!next) return { why: "filled" };
    if (next.forecast.harm > 0) return { why: "threat", source: next.forecast.source };
    yield;
  }
}

function* go(game: Traveller, trip: Trip): Journey {
  const view = game.view();
  const targets = findByName(trip.where, view);
  game.lastTrip = trip;
  const coins = trip.collects ? targets.filter(hasCoin) : [];
  if (coins.some((coin) => samePoint(coin, view.mario)) && pickUpOffer(game))
    return yield* pickUp(game, true);

  let stop = yield* walk(new Travel(game, targets, trip.style));
  // During the walk the tree under the coin may have withered, or an actor on it may have left.
  if (stop.why === "beside" && coins.length > 0 && game.view() !== view) {
    yield;
    stop = (yield* walkIfPossible(stop.goal, game, trip.style)) ?? stop;
  }
  if (stop.why !== "arrived" && stop.why !== "beside") return stop;
  const goal = stop.why === "beside" ? stop.goal : game.view().mario;
  if (!coins.some((coin) => samePoint(coin, goal))) return stop;
  return stop.why === "arrived" ? yield* pickUp(game) : yield* jumpFor(goal, game, trip);
}

function* walk(travel: Travel): Journey {
  for (;;) {
    const stop = travel.step();
    if (stop) return stop;
    yield;
  }
}

function* walkIfPossible(
  goal: Point,
  game: Playthrough,
  style: TravelStyle,
): Generator<void, StopReason | undefined, void> {
  try {
    return yield* walk(new Travel(game, [goal], style));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * A jump that could fail is taken only once the player has seen the odds, and never if it could
 * cost half of Mario's HP.
 */
function* jumpFor(goal: Point, game: Traveller, trip: Trip): Journey {
  const { mario } = game.view();
  const id = stepsBetween(mario, goal) === 1 && `jump:${directionTo(mario, goal)}`;
  const jump = game.menu().find((entry) => entry.id === id);
  if (!jump || isHighRisk(jump)) return { why: "beside", goal };
  if (jump.forecast.harm > 0 && trip.offeredJump !== jump) {
    game.lastTrip = { ...trip, offeredJump: jump };
    return { why: "risky-jump", goal, jump };
  }
  if (trip.offeredJump !== jump) yield;
  game.step(jump.id);
  return game.view().mario.hp < mario.hp ? { why: "hurt" } : yield* pickUp(game);
}

const pickUpOffer = (game: Playthrough): MenuEntry | undefined =>
  game.menu().find(({ offer }) => offer.type === "pickup" && offer.amount !== undefined);

/** A player who already stood on the coin has seen what is near, so a light risk is accepted. */
function* pickUp(game: Playthrough, isFirstTurn = false): Journey {
  const entry = pickUpOffer(game);
  if (!entry) return { why: "arrived" };
  if (isFirstTurn ? isHighRisk(entry) : entry.forecast.harm > 0)
    return { why: "threat", source: entry.forecast.source };
  if (!isFirstTurn) yield;
  game.step(entry.id);
  return { why: "collected" };
}
