import { stepsBetween } from "../../engine/geometry";
import type { Phase } from "../../engine/world";
import { breed } from "../actors/breed";
import type { Numbers } from "../content/rules";
import type { Kingdom, Tile } from "../kingdom";
import { nearestTile } from "../world/tiles";

/** A phase: once the clock has run out, a pursuer comes, and another every so often if none is about. */
export const runClock =
  (pursuer: string, { warning, every }: Numbers<"warning" | "every">): Phase<Kingdom> =>
  (world) => {
    // This turn is all but over.
    const left = (world.timeLeft ?? Infinity) - 1;
    if (left === warning && left > 0) world.report({ type: "hurry", turns: left });
    if (left > 0 || left % Math.max(1, every) !== 0) return;
    const here = world.mario.location;
    const { map } = here;
    if (world.hasActor((actor) => actor.kind === pursuer && actor.location.map === map)) return;
    const { specimen } = world.content.actors.get(pursuer);
    const isOpen = (tile: Tile): boolean =>
      stepsBetween(tile, here) > 2 && tile.canActorEnter(specimen);
    const entrance =
      nearestTile(map, { x: here.x, y: 0 }, isOpen) ??
      nearestTile(map, here, ({ actor }) => !actor);
    if (entrance) breed(pursuer, entrance, world);
  };
