import { mustBeDefeated, type ObjectiveView, type Progress } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { bonusProgress } from "./bonuses";
import { isRoom } from "./room";
import { actorsWith } from "./targets";

export function objectiveOf(world: AdventureWorld): ObjectiveView | undefined {
  const { goal, pick } = world.plan;
  if (pick || !isRoom(world)) return undefined;
  const progress = goal.progress?.(world) ?? (goal.destination ? toReach(world) : toClear(world));
  return { kind: goal.name, ...progress, bonus: bonusProgress(world) };
}

function toClear(world: AdventureWorld): Progress {
  const foes = actorsWith(Status.Hostile, world).filter(mustBeDefeated);
  return { left: foes.length, targets: foes.map(({ location }) => location) };
}

function toReach(world: AdventureWorld): Progress {
  const { destination = Status.Finish } = world.plan.goal;
  const zone = world.zoneOf(world.mario.location);
  const flags = (world.plan.zones[zone.index]?.grounds ?? []).flatMap((ground, index) =>
    ground.hasCapability(destination) ? zone.pointOf(index) : [],
  );
  return { targets: [...flags, ...actorsWith(destination, world).map(({ location }) => location)] };
}
