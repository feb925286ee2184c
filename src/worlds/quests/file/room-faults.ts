import { DIRT } from "../../../game/grounds/dirt";
import { Status } from "../../../game/status";
import { LIMITS } from "../../../support/limits";
import type { FaultList } from "../../../support/toml/fault-list";
import type { KeyPath } from "../../../support/toml/positions";
import { quote, unknown } from "../../../support/user-text";
import { tileLocator } from "../../reading/grid";
import { readRules } from "../../reading/numbers";
import { rowsOf, findRowFaults, findTiles, START } from "../../levels/rows";
import { POST } from "../rooms/layout";
import { isProp, propOf, propsNeededBy } from "../rooms/props";
import type { Quest } from "./quest-file";
import { goalsOf } from "../rooms/rooms";
import type { Piece } from "./room-tables";

/** Finds the faults of form in the tables from which rooms are made. */
export function findRoomFaults(quest: Quest, faults: FaultList): void {
  const { content, meanings } = quest;
  const { edition } = content;
  const known = {
    world: quest.world.map(({ id }) => id),
    goal: edition.goals.filter((goal) => "isMet" in goal).map(({ name }) => name),
    bonus: (edition.bonuses ?? []).map(({ name }) => name),
    trait: (edition.traits ?? []).map(({ name }) => name),
    "enemy for a group": content.kinds.map(({ id }) => id).filter((id) => canRoam(id, quest)),
  };
  const require = (sort: keyof typeof known, names: readonly string[], path: KeyPath): void => {
    const all: readonly string[] = known[sort];
    for (const [index, name] of names.entries())
      if (!all.includes(name)) faults.add([...path, index], unknown(sort, name, all));
  };

  const before = faults.count;
  const keep = (glyph: string, purpose: string): void =>
    faults.add(
      glyph in quest.legend ? ["legend", glyph] : ["kinds"],
      `the glyph "${glyph}" is kept for ${purpose}`,
    );
  if (meanings.has(POST)) keep(POST, "the posts of groups");
  if (meanings.get(DIRT.glyph)?.contents) keep(DIRT.glyph, "bare ground");
  if (meanings.get(START)?.contents?.actor !== content.hero) keep(START, "Mario");
  for (const [glyph, { contents }] of meanings) {
    if (contents?.to !== undefined)
      faults.add(["legend", glyph], "a room is one zone, so its pipes lead to no other");
  }
  require("trait", quest.rooms.traits, ["rooms", "traits"]);
  for (const [goal, { bonuses, rules }] of Object.entries(quest.goals)) {
    require("goal", [goal], ["goals", goal]);
    require("bonus", bonuses, ["goals", goal, "bonuses"]);
    readRules(rules, edition, faults, ["goals", goal, "rules"]);
  }
  for (const [index, { broods }] of quest.world.entries())
    require("enemy for a group", broods, ["world", index, "broods"]);
  for (const [index, { worlds, goals, enemies }] of quest.group.entries()) {
    require("world", worlds, ["group", index, "worlds"]);
    require("goal", goals, ["group", index, "goals"]);
    require("enemy for a group", enemies, ["group", index, "enemies"]);
  }
  for (const [index, piece] of quest.piece.entries()) {
    const path = ["piece", index];
    require("world", piece.worlds, [...path, "worlds"]);
    require("goal", piece.goals, [...path, "goals"]);
    require("bonus", piece.bonuses ?? [], [...path, "bonuses"]);
    readRules(piece.rules, edition, faults, [...path, "rules"]);
    if (quest.piece.findIndex(({ name }) => name === piece.name) < index)
      faults.add([...path, "name"], `two pieces have the name ${quote(piece.name)}`);
    findMapFaults(piece, path, quest, faults);
  }
  if (faults.count === before) findEmptyStops(quest, faults);
}

/** Whether a kind is an enemy that can start on any tile of dirt. */
function canRoam(id: string, { content }: Quest): boolean {
  const enemy = content.actors.find(id)?.prototype;
  if (!enemy?.hasCapability(Status.Hostile) || isProp(enemy)) return false;
  return ![Status.LivesInPipe, Status.LivesInLava].some((sort) => enemy.hasCapability(sort));
}

function findMapFaults(piece: Piece, path: KeyPath, quest: Quest, faults: FaultList): void {
  const { meanings, content } = quest;
  const map = [...path, "map"];
  const rows = rowsOf(piece.map);
  const width = rows[0]?.length ?? 0;
  const { roomWidth, roomHeight } = LIMITS;
  if (width > roomWidth || rows.length > roomHeight) {
    const size = `${width} by ${rows.length}`;
    faults.add(map, `a room is at most ${roomWidth} by ${roomHeight} tiles, not ${size}`);
    return;
  }
  const before = faults.count;
  const isKnown = (glyph: string): boolean => glyph === POST || meanings.has(glyph);
  findRowFaults(rows, isKnown, tileLocator(piece.map, map), faults);
  if (faults.count > before) return;

  const glyphs = [...new Set(rows.flat())];
  const marios = findTiles(rows, (it) => meanings.get(it)?.contents?.actor === content.hero);
  if (marios.length !== 1)
    faults.add(map, `a room holds one Mario (m); this one has ${marios.length}`);
  for (const [index, goal] of piece.goals.entries()) {
    for (const prop of propsNeededBy(goal)) {
      if (glyphs.some((glyph) => propOf(glyph, quest) === prop)) continue;
      faults.add([...path, "goals", index], `the goal ${goal} needs a ${prop.name} in the map`);
    }
  }
}

function findEmptyStops(quest: Quest, faults: FaultList): void {
  for (const [index, place] of quest.place.entries()) {
    for (const world of quest.world.filter(({ id }) => place.worlds.includes(id))) {
      const has = (tier: "room" | "finale"): boolean =>
        quest.piece.some((piece) => goalsOf(piece, { world, place, tier }).length > 0);
      const path = ["place", index, "worlds"];
      if (!has("finale"))
        faults.add(path, `${world.name} has no [[piece]] with its finale's goal, ${place.finale}`);
      if (place.stops > 0 && !has("room"))
        faults.add(path, `${world.name} has no [[piece]] for the stops before its finale`);
    }
  }
}
