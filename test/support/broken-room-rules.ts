import { CROWD } from "../../src/editions/adventure/rules/breed";
import { wouldFall } from "../../src/editions/adventure/rules/forced-moves";
import { blastArea } from "../../src/editions/adventure/rules/strike";
import { Status } from "../../src/game/status";
import { LIMITS } from "../../src/support/limits";

const sorted = (indexes) => [...new Set(indexes)].sort((a, b) => a - b).join();

/** The clock's Lakitu comes however full the room is. */
const countsForCap = (actor) =>
  actor.hasCapability(Status.Hostile) &&
  !actor.hasCapability(Status.Bullet) &&
  !(actor.isBred && actor.kind === "lakitu");

/** The marks that the grounds and items of a zone own. */
function terrainMarks(zone) {
  return zone
    .alteredLocations()
    .flatMap((tile) => [
      ...(tile.ground.marks ?? []),
      ...(tile.items.some((it) => it.hasCapability(Status.MarksTile)) ? [zone.indexOf(tile)] : []),
    ]);
}

/** Names the rules that do not hold in a room of the quest, after a turn that has left it running. */
export function brokenRoomRules({ world }) {
  if (world.isOver) return [];
  const { mario, plan, content, turnState } = world;
  const zone = world.zoneOf(mario.location);
  const actors = [...world.actors];
  const owned = [...actors.flatMap(({ marks }) => marks ?? []), ...terrainMarks(zone)];
  const indexesOf = (tiles) => sorted(tiles.map((tile) => zone.indexOf(tile)));
  const usesOf = (name) => turnState.badgesUsed.filter((used) => used === name).length;
  return [
    plan.goal.isMet(world) && "a goal that is met",
    actors.filter(countsForCap).length > content.rules.of(CROWD).most && "a crowd",
    actors.some((actor) => wouldFall(actor, actor.location)) && "someone over a pit",
    !(mario.charges >= 0 && mario.charges <= mario.mostCharges) && "charges out of bounds",
    indexesOf(zone.markedTiles) !== sorted(owned) && "a mark that nobody owns",
    actors.some((it) => it.isLit && sorted(it.marks) !== indexesOf(blastArea(it.location))) &&
      "a bomb away from its marks",
    turnState.badgesUsed.some((name) => usesOf(name) > LIMITS.badgeActs) &&
      "a badge past its limit",
  ].filter(Boolean);
}
