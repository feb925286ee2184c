import type { Objective } from "../../../game/objectives";
import type { Status } from "../../../game/status";
import type { GameActor } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";

/** The actors in Mario's zone, other than Mario, that have a capability. */
export function actorsWith(capability: Status, { actors, mario }: MarioWorld): GameActor[] {
  return [...actors].filter(
    (actor) =>
      actor !== mario &&
      actor.location.map === mario.location.map &&
      actor.hasCapability(capability),
  );
}

/** The rule and the progress of a goal that is met once no actor has a capability. */
export const allGone = (capability: Status): Required<Pick<Objective, "isMet" | "progress">> => ({
  isMet: (world) => !world.hasActor((actor) => actor.hasCapability(capability)),
  progress(world) {
    const actors = actorsWith(capability, world);
    return {
      left: actors.reduce((sum, { hp }) => sum + hp, 0),
      targets: actors.map(({ location }) => location),
    };
  },
});
