import { Status } from "../../../game/status";
import type { View } from "../../../playthrough/view";
import { bossIn } from "../layout/boss-bar";
import { hasFinale } from "../layout/finale";
import { flightFrames, flightsOf } from "./flights";
import { mergeClips, MAX_FRAMES, type AnimationFrame, type MapSnapshot } from "./frame";
import { chainClips, impactClips, ripple } from "./impacts";
import { hurtsMario, type Turn } from "./turn";

const PROGRESS_FRAMES: readonly AnimationFrame[] = Array.from(
  { length: MAX_FRAMES },
  (_, index) => ({
    progress: index / MAX_FRAMES,
  }),
);
const IRIS_OPENING: readonly AnimationFrame[] = [1, 3, 7].map((radius) => ({ iris: { radius } }));

/** Returns the frames that show a turn. `lastMap` is the map as it was drawn before the turn. */
export function turnFrames(
  turn: Turn,
  lastMap: MapSnapshot | undefined,
): readonly AnimationFrame[] {
  const { events, view } = turn;
  if (hasFinale(view)) return PROGRESS_FRAMES;
  if (events.some(({ type }) => type === "warped")) {
    return [...(lastMap ? pipeEntryFrames(lastMap) : []), ...IRIS_OPENING];
  }
  const flights = flightsOf(turn);
  const flown = flightFrames(flights, turn);
  return mergeClips([
    { start: 0, frames: flown },
    ...impactClips(turn, flights),
    { start: flown.length, frames: aroundMario(turn) },
    ...chainClips(turn, flights),
  ]);
}

/** The view closes in on the pipe, and Mario goes down it. */
const pipeEntryFrames = (on: MapSnapshot): AnimationFrame[] =>
  [6, 3, 1].map((radius, index) => ({ iris: { radius, on, isEmpty: index > 0 } }));

function aroundMario({ events, view }: Turn): AnimationFrame[] {
  const { mario } = view;
  if (view.outcome === "won") return ripple("friend", mario, [1, 2, 3, 4, 5, 6], view);
  const hasGained = events.some((event) => event.type === "status-gained" && !event.actor);
  if (hasGained && mario.hasCapability(Status.Invincible))
    return ripple("treasure", mario, [1, 2, 3, 4, 5, 6], view);
  return hurtsMario(events) ? ripple("danger", mario, [0, 0, 0], view) : [];
}

/**
 * Returns the frames that begin a level. The view opens around Mario, or else the level's boss
 * drops in and shakes the ground.
 */
export function levelStartFrames(view: View): readonly AnimationFrame[] {
  const boss = bossIn(view);
  if (!boss) return IRIS_OPENING;
  const falling = [3, 2, 1].map((height) => ({
    vacant: [boss],
    sprites: [{ x: boss.x, y: boss.y - height, thing: boss }],
  }));
  return mergeClips([
    { start: 0, frames: PROGRESS_FRAMES },
    { start: 0, frames: falling },
    { start: falling.length, frames: ripple("enemy", boss, [1, 2, 3], view) },
  ]);
}
