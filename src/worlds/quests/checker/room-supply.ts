import { Status } from "../../../game/status";
import type { KeyPath } from "../../../support/toml/positions";
import { quote } from "../../../support/user-text";
import type { RunProblem } from "../../levels/check-steps";
import { needsPit } from "../rooms/cast";
import type { Quest } from "../file/quest-file";
import { belongsTo, type Group } from "../file/room-tables";
import { difficultyOf, goalsOf, layoutsFor, type RoomStop } from "../rooms/rooms";

const warning = (where: KeyPath, message: string): RunProblem => ({
  severity: "warning",
  where,
  message,
});

/** Each sort of room that the road can ask for, in each world at each place. */
export function everyStop(quest: Quest): RoomStop[] {
  return quest.place.flatMap((place) => {
    const tiers: RoomStop["tier"][] = ["finale"];
    if (place.stops > 0) tiers.push("room");
    if (place.stops > 0 && quest.road.fortress > 0) tiers.push("fortress");
    return quest.world
      .filter(({ id }) => place.worlds.includes(id))
      .flatMap((world) => tiers.map((tier) => ({ world, place, tier })));
  });
}

/** Finds the stops that have too few pieces or groups, and the pieces and groups that no stop uses. */
export function* checkSupply(quest: Quest): Generator<RunProblem> {
  const stops = everyStop(quest);
  for (const stop of stops) yield* checkStop(stop, quest);
  for (const [index, piece] of quest.piece.entries()) {
    if (stops.some((stop) => goalsOf(piece, stop).length > 0)) continue;
    const message = `the piece ${quote(piece.name)} is never used: no stop has its worlds and goals`;
    yield warning(["piece", index], message);
  }
  for (const [index, group] of quest.group.entries()) {
    const where = ["group", index];
    const subject = `the group ${quote(group.name)}`;
    if (!stops.some((stop) => comesAt(group, stop, quest)))
      yield warning(where, `${subject} is never used: its danger is too high for its worlds`);
    const flier = group.enemies
      .map((id) => quest.content.actors.get(id))
      .find((kind) => needsPit(kind) && kind.prototype.hasCapability(Status.Flying));
    if (flier)
      yield warning(where, `${subject}: neither a stomp nor a pit defeats its ${flier.id}`);
  }
}

const comesAt = (group: Group, stop: RoomStop, quest: Quest): boolean =>
  belongsTo(group, stop.world) && group.danger <= difficultyOf(stop, quest).danger;

function* checkStop(stop: RoomStop, quest: Quest): Generator<RunProblem> {
  const { world, place, tier } = stop;
  const path = ["place", quest.place.indexOf(place)];
  const layouts = layoutsFor(stop, quest);
  const { enemies, danger } = difficultyOf(stop, quest);
  const hasPosts = layouts.some(({ posts }) => posts.length > 0);
  if (hasPosts && enemies > 0 && !quest.group.some((group) => comesAt(group, stop, quest)))
    yield warning([...path, "danger"], `${world.name} has no group of danger ${danger} or less`);
  if (tier !== "room") return;

  // The last pick of a world offers its options beside those that Mario has played there.
  const needed = place.stops - 1 + quest.road.options;
  const pieces = new Set(layouts.map(({ piece }) => piece).filter(({ first }) => !first)).size;
  if (pieces < needed) {
    const message = `${world.name} needs ${needed} pieces so that none comes twice, and has ${pieces}`;
    yield warning([...path, "worlds"], message);
  }
}
