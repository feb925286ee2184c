import { Location } from "../../src/engine/location";
import { Random } from "../../src/engine/random";
import { Dice } from "../../src/game/world/dice";

const OF_WORLD = ["newcomers", "lastFound", "bredCounts", "events", "plan", "content"];
const OF_ZONE = ["locations", "familyCounts", "altered", "live", "lastFound", "terrain"];

/** These fields are a turn's scratch space, or caches and indexes of what is compared below. */
const DERIVED = {
  ClassicWorld: [...OF_WORLD, "cachedTreeSites"],
  AdventureWorld: [...OF_WORLD, "intents", "bombed"],
  TurnState: [
    "isStopped",
    "isShielded",
    "hasLeapt",
    "verb",
    "woundedBy",
    "uncountedDefeats",
    "fallen",
    "isMariosMove",
    "badgesUsed",
  ],
  Zone: OF_ZONE,
  TacticalZone: [...OF_ZONE, "walkCache", "walkGrids"],
};

/** What a thing has from its kind, and never changes. */
const SHARED = ["identity", "config", "behaviors"];

/**
 * All that a world holds, found by reflection and not by `persist`. So a field that someone adds
 * to a class and forgets in the snapshot shows as a difference.
 */
export function everyField(world) {
  const seen = new Map();
  const walk = (value) => {
    if (typeof value === "function") return value.name;
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Location) return `${value.map.index}:${value.x},${value.y}`;
    if (value instanceof Random) return value.state;
    if (value instanceof Dice) {
      const names = [...new Set([...value.alwaysSaved, ...value.streams.keys()])];
      return names.map((name) => [name, value.of(name).state]);
    }
    // No rule reads the order of a zone's marks.
    if (world.maps.some(({ markCounts }) => markCounts === value)) return Object.fromEntries(value);
    if (Symbol.iterator in value) return [...value].map(walk);
    if ("kind" in value && "id" in value) {
      if (seen.has(value)) return `#${value.id}`;
      seen.set(value, true);
    }
    const { name } = value.constructor;
    const fields = Object.entries(value).filter(
      ([key]) => !DERIVED[name]?.includes(key) && !SHARED.includes(key),
    );
    return { class: name, ...Object.fromEntries(fields.map(([key, inner]) => [key, walk(inner)])) };
  };
  const zones = world.maps.map((zone) => ({
    tiles: everyTile(zone).map(({ ground, items, actor }) => walk([ground, items, actor])),
    live: walk(zone.liveLocations()),
    census: Object.fromEntries([...zone.familyCounts].filter(([, count]) => count !== 0)),
  }));
  return { zones, world: walk(world) };
}

export function everyTile(zone) {
  return Array.from({ length: zone.width * zone.height }, (_, index) =>
    zone.at(index % zone.width, Math.floor(index / zone.width)),
  );
}
