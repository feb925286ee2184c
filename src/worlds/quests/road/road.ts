import type { Reward, RoadOption, RoomSummary, RoomTier } from "../../../game/picks";
import { drawDeals } from "./bargains";
import type { Journey } from "./journey";
import type { Bargain, Quest } from "../file/quest-file";
import { drawRoom, type Room } from "../rooms/rooms";
import { drawPowerUp, drawWares } from "./shop";

/** An option of the road, with what is needed to play it. */
export type Stop =
  | (Extract<RoadOption, { type: "room" }> & { readonly drawn: Room })
  | Extract<RoadOption, { type: "shop" }>
  | { readonly type: "bargain"; readonly deals: readonly Bargain[] };

type Sort = Exclude<keyof Quest["road"], "options">;

/** Draws a stop of one sort, or nothing if Mario would have no use for one now. */
type StopDrawer = (journey: Journey, beside: readonly Stop[]) => Stop | undefined;

type StopTest = (stop: RoadOption) => boolean;

const DRAWERS: Readonly<Record<Sort, StopDrawer>> = {
  // With a badge at every stop, the build would be whole in the second world.
  badges: (journey, beside) =>
    hasVisited(journey, (stop) => stop.type === "room" && stop.reward.type === "badges")
      ? undefined
      : roomStop("room", { type: "badges" }, journey, beside),

  coins: (journey, beside) =>
    roomStop("room", { type: "coins", coins: journey.stage.place.coins }, journey, beside),

  heart: (journey, beside) =>
    journey.mario.isHurt ? roomStop("room", { type: "heart" }, journey, beside) : undefined,

  "power-up"(journey, beside) {
    const powerUp = drawPowerUp(journey, "power-up");
    return powerUp && roomStop("room", { type: "power-up", powerUp }, journey, beside);
  },

  fortress: (journey, beside) =>
    journey.stage.place.fortress &&
    isFirstInWorld(journey, (stop) => stop.type === "room" && stop.room.tier === "fortress")
      ? roomStop("fortress", { type: "rare-badges" }, journey, beside)
      : undefined,

  shop(journey, beside) {
    const wares = drawWares(journey);
    const canBuyBadge = wares.some(
      ({ type, price }) => type === "badge" && price <= journey.mario.coins,
    );
    const isOffered = canBuyBadge && mayRest(journey, beside);
    return isOffered ? { type: "shop", name: journey.quest.shop.name, wares } : undefined;
  },

  bargain(journey, beside) {
    const deals = drawDeals(journey);
    return deals.length > 0 && mayRest(journey, beside) ? { type: "bargain", deals } : undefined;
  },
};

/** Draws the options for the next stop, each of a different sort. A finale is the only option. */
export function drawStops(journey: Journey): Stop[] {
  const { quest, number, stage, stages } = journey;
  if (number === stage.last) {
    const type = stage === stages.at(-1) ? "nothing" : "heart-and-badges";
    return [roomStop("finale", { type }, journey, [])];
  }
  const { options, ...weights } = quest.road;
  const random = journey.dice("road");
  let left = Object.entries(DRAWERS).map(([sort, draw]) => ({
    weight: weights[sort as Sort],
    draw,
  }));
  const stops: Stop[] = [];
  while (stops.length < options) {
    const sort = random.weighted(left.filter(({ weight }) => weight > 0));
    if (!sort) break;
    left = left.filter((other) => other !== sort);
    const stop = sort.draw(journey, stops);
    if (stop) stops.push(stop);
  }
  return stops.length > 0 ? stops : [roomStop("room", { type: "nothing" }, journey, [])];
}

/** A world has at most one stop without a fight, and a pick offers at most one. */
function mayRest(journey: Journey, beside: readonly Stop[]): boolean {
  const isRest = ({ type }: RoadOption): boolean => type !== "room";
  return !beside.some(isRest) && isFirstInWorld(journey, isRest);
}

/** Whether a stop would be the first of its like in this world. The quest's first stop is a plain room. */
const isFirstInWorld = (journey: Journey, isLike: StopTest): boolean =>
  journey.number > 1 && !hasVisited(journey, isLike);

/** Whether Mario has made such a stop in this world. */
const hasVisited = ({ visits, stage }: Journey, isLike: StopTest): boolean =>
  visits.some(({ number, stop }) => number >= stage.first && isLike(stop));

function roomStop(tier: RoomTier, reward: Reward, journey: Journey, others: readonly Stop[]): Stop {
  const { quest, number, stage, mario, visits } = journey;
  const request = {
    ...stage,
    number,
    tier,
    traits: mario.traits,
    haste: mario.haste,
    played: roomsAmong(visits.map(({ stop }) => stop)),
    beside: roomsAmong(others),
  };
  const drawn = drawRoom(request, quest, journey.dice(`room ${others.length}`));
  return { type: "room", room: drawn.summary, reward, drawn };
}

const roomsAmong = (stops: readonly RoadOption[]): RoomSummary[] =>
  stops.flatMap((stop) => (stop.type === "room" ? stop.room : []));
