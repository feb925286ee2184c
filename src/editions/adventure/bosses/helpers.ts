import { stepsBetween, type Point } from "../../../engine/geometry";
import type { GameActor, Tile } from "../../../game/types";
import { nearestTile } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { koopa, koopaShell } from "../enemies/koopa";
import { breed } from "../rules/breed";
import { BOSSES } from "../rules/stagger";

/** A boss or a helper never appears nearer to Mario than this. */
const MIN_SPAWN_DISTANCE = 3;

/** The unmarked tile nearest to a centre on which a boss or a helper may appear. */
export const spawnTileNear = (
  map: Tile["map"],
  centre: Point,
  newcomer: GameActor,
  world: AdventureWorld,
  suits: (tile: Tile) => boolean = () => true,
): Tile | undefined =>
  nearestTile(
    map,
    centre,
    (tile) =>
      tile.canActorEnter(newcomer) &&
      stepsBetween(tile, world.mario.location) >= MIN_SPAWN_DISTANCE &&
      !world.isMarked(tile) &&
      suits(tile),
  );

/** Breeds some helpers of a kind, as far as there is room for them. */
export function callHelpers(
  id: string,
  count: number,
  map: Tile["map"],
  near: Point,
  world: AdventureWorld,
): void {
  const kind = world.content.actors.find(id);
  for (let called = 0; kind && called < count; called++) {
    const tile = spawnTileNear(map, near, kind.prototype, world);
    if (tile) breed(id, tile, world);
  }
}

/** Koopas give Mario something to stomp, shove and kick, whatever else the boss calls. */
export function callKoopas(near: Tile, world: AdventureWorld): void {
  const present = [...world.actors].filter(
    ({ kind, location }) => [koopa.id, koopaShell.id].includes(kind) && location.map === near.map,
  );
  const missing = world.content.rules.of(BOSSES).koopas - present.length;
  callHelpers(koopa.id, missing, near.map, near, world);
}
