import { stepsBetween } from "../../../engine/geometry";
import { ruleTable } from "../../../game/content/rules";
import type { Tile } from "../../../game/types";
import { nearestTile } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { lakitu } from "../enemies/lakitu";
import { sendIn } from "./breed";

export const CLOCK = ruleTable("clock", { warning: 10, every: 5 });

/** Once the clock has run out, Lakitu comes. Another comes every few turns if none is about. */
export function runClock(world: AdventureWorld): void {
  if (world.timeLeft === undefined) return;
  const { warning, every } = world.content.rules.of(CLOCK);
  // The present turn is about to end, so it is counted off here.
  const left = world.timeLeft - 1;
  if (left === warning && left > 0) world.report({ type: "hurry", turns: left });
  if (left <= 0 && left % Math.max(1, every) === 0) sendLakitu(world);
}

function sendLakitu(world: AdventureWorld): void {
  const here = world.mario.location;
  const { map } = here;
  if (world.hasActor((actor) => actor.kind === lakitu.id && actor.location.map === map)) return;
  const { prototype } = world.content.actors.get(lakitu.id);
  const isOpen = (tile: Tile): boolean =>
    stepsBetween(tile, here) > 2 && tile.canActorEnter(prototype);
  const entrance =
    nearestTile(map, { x: here.x, y: 0 }, isOpen) ?? nearestTile(map, here, ({ actor }) => !actor);
  // He comes however crowded the zone is, or a full room would be a place to dawdle in.
  if (entrance) sendIn(lakitu.id, entrance, world);
}
