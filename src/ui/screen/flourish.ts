import { square, stepFrom, stepsBetween, type Point } from "../../engine/geometry";
import type { GameEvent } from "../../game/events";
import { Status } from "../../game/status";
import type { View } from "../../playthrough/view";
import type { Role } from "../colour/themes";
import type { Flash } from "./scene";

export const FRAME_MS = 70;
const MOST_TRACES = 4;

export function hurtsMario(events: readonly GameEvent[]): boolean {
  return events.some(
    (event) =>
      "damage" in event &&
      event.damage > 0 &&
      (!("target" in event) || event.target.kind === "mario"),
  );
}

/** The tiles that an event of a fight by position covers, so that the eye can follow what it did. */
function traceOf(event: GameEvent, view: View): Flash | undefined {
  if (event.type === "struck") return { role: "heat", tiles: event.tiles };
  if (event.type === "exploded") return { role: "heat", tiles: square(event, 1, view) };
  if (event.type !== "slid" && event.type !== "threw") return undefined;
  // Mario stays where he is for both.
  const tiles: Point[] = [];
  for (let steps = stepsBetween(view.mario, event); steps > 0; steps--)
    tiles.push(stepFrom(tiles.at(-1) ?? view.mario, event.direction));
  return { role: event.type === "slid" ? "pipe" : "heat", tiles };
}

/** The frames that mark a turn's biggest moment. They only tint cells, and any key cuts them short. */
export function flourishFor(events: readonly GameEvent[], view: View): Flash[] {
  const { mario } = view;
  const ripple = (role: Role, centre: Point, radii: readonly number[]): Flash[] =>
    radii.map((radius) => ({
      role,
      tiles: square(centre, radius, view).filter((tile) => stepsBetween(tile, centre) === radius),
    }));

  const traces = events
    .flatMap((event) => traceOf(event, view) ?? [])
    .slice(0, MOST_TRACES)
    .flatMap((trace) => [trace, trace]);
  if (view.outcome === "won")
    return [...traces, ...ripple("friend", mario, [1, 2, 3, 4, 5, 1, 2, 3, 4, 5])];
  const hasGained = events.some((event) => event.type === "status-gained" && !event.actor);
  if (hasGained && mario.hasCapability(Status.Invincible)) {
    return ripple("treasure", mario, [1, 2, 3, 4]);
  }
  const fire = events.find((event) => event.type === "ignited");
  if (fire) return ripple("heat", fire, [0, 1, 0]);
  if (hurtsMario(events)) return [...traces, ...ripple("danger", mario, [0, 0])];
  const struck = view.actors.find(({ id }) =>
    events.some((event) => event.type === "attacked" && event.target.id === id),
  );
  return struck ? ripple("enemy", struck, [0]) : traces;
}
