import { firstCharacters } from "../../support/graphemes";
import { LIMITS } from "../../support/limits";
import { mergeRules } from "../reading/numbers";
import { levelSource } from "../levels/level-source";
import { START } from "../levels/rows";
import type { WorldSource } from "../world-file";
import type { Journey } from "./road/journey";
import type { RoomFile } from "./rooms/rooms";

/** During a pick Mario stands alone, and has nowhere to go. */
const WAYSIDE: RoomFile = { rows: [[START]], keys: {}, rules: {}, legend: {} };

/** Writes the world file of a journey's present scene: a room, or without one, a pick. */
export function sceneSource(journey: Journey, room = WAYSIDE): WorldSource {
  const { quest, setup, mario, stage, number } = journey;
  const own = { mario: { hp: mario.maxHearts }, reset: { uses: mario.resets } };
  const head = {
    edition: quest.edition,
    name: levelName(journey),
    description: (number === stage.first && stage.world.intro) || "",
    hero: setup.hero,
    ...room.keys,
    rules: [stage.place.rules, room.rules, mario.rules, own].reduce(mergeRules, quest.rules),
    kinds: quest.kinds,
    legend: { ...quest.legend, ...room.legend },
  };
  return levelSource(head, room.rows);
}

export function levelName({ number, stage: { world, place, first, last } }: Journey): string {
  const finale = place.finale === "boss" ? " Boss" : "";
  const suffix = number === last ? finale : ` ${number - first + 1}`;
  return firstCharacters(world.name, LIMITS.nameLength - suffix.length) + suffix;
}
