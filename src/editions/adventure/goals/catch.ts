import type { Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { allGone, actorsWith } from "./targets";

const THIEVES = allGone(Status.Thief);

/** Mario must defeat every thief. The goal fails if one gets down a pipe. */
export const CATCH: Objective = {
  name: "catch",
  isMet: THIEVES.isMet,
  progress(world: AdventureWorld) {
    const walks = actorsWith(Status.Thief, world).map((thief) =>
      stepsToPipe(thief, thief.location, world),
    );
    const steps = Math.min(...walks);
    return { ...THIEVES.progress(world), steps: steps < Infinity ? steps : undefined };
  },
};

/** The pipes in a thief's zone that nobody stands on. */
export const openPipes = ({ location }: GameActor, world: AdventureWorld): Tile[] =>
  world
    .zoneOf(location)
    .pipes.map(({ x, y }) => location.map.at(x, y))
    .filter(({ actor }) => !actor);

/** The steps that a thief would need from a tile into the nearest open pipe, with no actor in his way. */
export function stepsToPipe(thief: GameActor, { x, y }: Tile, world: AdventureWorld): number {
  const zone = world.zoneOf(thief.location);
  return openPipes(thief, world).reduce(
    (least, pipe) => Math.min(least, zone.walksTo(pipe, thief).stepsFrom(x, y, least)),
    Infinity,
  );
}
