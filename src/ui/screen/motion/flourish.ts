import { Status } from "../../../game/status";
import type { View } from "../../../playthrough/view";
import { bossIn } from "../layout/boss-bar";
import { hasFinale } from "../layout/finale";
import { flightFrames, flightsOf } from "./flights";
import { mix, MOST_FRAMES, type Frame, type Still } from "./frame";
import { chainClips, impactClips, ripple } from "./impacts";
import { hurtsMario, type Turn } from "./turn";

const GROWING: readonly Frame[] = Array.from({ length: MOST_FRAMES }, (_, index) => ({
  growth: index / MOST_FRAMES,
}));
const OPENING: readonly Frame[] = [1, 3, 7].map((radius) => ({ iris: { radius } }));

/** The frames that show what happened in a turn. `left` is the map as it was last drawn. */
export function flourishFor(turn: Turn, left: Still | undefined): readonly Frame[] {
  const { events, view } = turn;
  if (hasFinale(view)) return GROWING;
  if (events.some(({ type }) => type === "warped")) {
    return [...(left ? swallowing(left) : []), ...OPENING];
  }
  const flights = flightsOf(turn);
  const flown = flightFrames(flights, turn);
  return mix([
    { start: 0, frames: flown },
    ...impactClips(turn, flights),
    { start: flown.length, frames: aroundMario(turn) },
    ...chainClips(turn, flights),
  ]);
}

/** The view closes in on the pipe, and Mario goes down it. */
const swallowing = (on: Still): Frame[] =>
  [6, 3, 1].map((radius, index) => ({ iris: { radius, on, isEmpty: index > 0 } }));

function aroundMario({ events, view }: Turn): Frame[] {
  const { mario } = view;
  if (view.outcome === "won") return ripple("friend", mario, [1, 2, 3, 4, 5, 6], view);
  const hasGained = events.some((event) => event.type === "status-gained" && !event.actor);
  if (hasGained && mario.hasCapability(Status.Invincible))
    return ripple("treasure", mario, [1, 2, 3, 4, 5, 6], view);
  return hurtsMario(events) ? ripple("danger", mario, [0, 0, 0], view) : [];
}

/** A level opens around Mario. A boss drops into it instead, and shakes the ground. */
export function arrivalIn(view: View): readonly Frame[] {
  const boss = bossIn(view);
  if (!boss) return OPENING;
  const falling = [3, 2, 1].map((height) => ({
    vacant: [boss],
    figures: [{ x: boss.x, y: boss.y - height, thing: boss }],
  }));
  return mix([
    { start: 0, frames: GROWING },
    { start: 0, frames: falling },
    { start: falling.length, frames: ripple("enemy", boss, [1, 2, 3], view) },
  ]);
}
