import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { canBeFinished, farmIn, faultsOf } from "../../bench/run/audit";
import { Random } from "../../src/engine/random";
import { Status } from "../../src/game/status";
import { traitOf } from "../../src/game/traits";
import { needsPit } from "../../src/worlds/quests/rooms/cast";
import { headStartAnswer } from "../../src/worlds/quests/road/head-start";
import { layoutOf } from "../../src/worlds/quests/rooms/layout";
import { mirrored } from "../../src/worlds/quests/rooms/mirror";
import { readQuest } from "../../src/worlds/quests/file/read-quest";
import { tour } from "../../src/worlds/quests/tour";
import { readWorld } from "../../src/worlds/world-file";
import { scaled } from "../support/properties";

const QUEST = readQuest(readFileSync("maps/runs/quest.toml", "utf8"));
const seedsFor = (count) => Array.from({ length: scaled(count) }, (_, index) => `rooms${index}`);
const roomsOf = (seed, quest = QUEST, setup = {}) =>
  Array.from(tour(quest, seed, setup), ({ room }) => room.summary);
const total = (enemies) => enemies.reduce((sum, { count }) => sum + count, 0);
const kindOf = (id) => QUEST.content.actors.get(id);
const placedIn = (plan) =>
  plan.zones[0].placements
    .map(({ contents }) => contents)
    .filter(({ actor }) => actor?.prototype.hasCapability(Status.Hostile));

it("draws 60 layouts besides the arenas, with nothing on a floor but what a goal needs", () => {
  expect(QUEST.piece.filter(({ goals }) => !goals.includes("boss")).length).toBeGreaterThan(59);
  const glyphs = QUEST.piece.flatMap(({ map }) => Array.from(map));
  const items = glyphs.flatMap((glyph) => {
    const { items = [], holds = [] } = QUEST.meanings.get(glyph)?.contents ?? {};
    return [...items.map(({ id }) => id), holds].flat();
  });
  expect(new Set(items)).toEqual(new Set(["red-coin"]));
});

describe("a road", () => {
  it("has no layout twice, five goals or more, and none in over half its rooms", () => {
    for (const seed of seedsFor(300)) {
      const rooms = roomsOf(seed);
      expect(new Set(rooms.map(({ name }) => name)).size).toBe(rooms.length);
      const goals = rooms.map(({ goal }) => goal);
      expect(new Set(goals).size).toBeGreaterThan(4);
      for (const goal of goals)
        expect(goals.filter((it) => it === goal).length).toBeLessThan(rooms.length / 2);
    }
  });

  it("offers only unplayed layouts, which differ in goal", () => {
    const guide = (scene, journey) => {
      const offered = (scene.pick?.options ?? []).flatMap(({ room }) => room ?? []);
      const played = journey.visits.map(({ stop }) => stop.room?.name);
      expect(offered.filter(({ name }) => played.includes(name))).toEqual([]);
      expect(new Set(offered.map(({ goal }) => goal)).size).toBe(offered.length);
      expect(new Set(offered.map(({ name }) => name)).size).toBe(offered.length);
      return headStartAnswer(scene, journey);
    };
    for (const seed of seedsFor(300)) expect([...tour(QUEST, seed, {}, guide)]).toHaveLength(21);
  });

  it("brings in one trait at a time, and few kinds", () => {
    const counts = seedsFor(300).flatMap((seed) => {
      const met = new Set([undefined, "thief", "nest"]);
      return roomsOf(seed).map(({ enemies }) => {
        const [kinds, traits] = ["id", "trait"].map((key) =>
          [...new Set(enemies.map((enemy) => enemy[key]))].filter((it) => !met.has(it)),
        );
        for (const name of [...kinds, ...traits]) met.add(name);
        expect(traits.length).toBeLessThan(2);
        return kinds.length;
      });
    });
    expect(Math.max(...counts)).toBeLessThan(4);
    expect(counts.filter((count) => count > 2).length).toBeLessThan(counts.length / 50);
  });

  it("gives a rank's trait to one more enemy of the first room", () => {
    const traitsAt = (rank) =>
      total(roomsOf("1", QUEST, { rank })[0].enemies.filter((it) => it.trait));
    const [plain, harder] = [1, QUEST.rank.findIndex(({ cost }) => cost.traits === 1) + 1];
    expect([traitsAt(plain), traitsAt(harder)]).toEqual([0, 1]);
  });

  it("takes a rank's haste off the clock", () => {
    const quest = { ...QUEST, rank: [{ cost: { ...QUEST.rank[0].cost, haste: 7 } }] };
    const [{ sourceWith }] = tour(quest, "1");
    expect(readWorld(sourceWith([])).clock).toBe(QUEST.place[0].clock - 7);
  });
});

describe("a room", () => {
  it("is what the road has shown, starts safe, and has at most nine enemies", () => {
    const sizes = [];
    for (const [index, seed] of seedsFor(60).entries()) {
      for (const { room, sourceWith } of tour(QUEST, seed, { rank: 1 + (index % 6) })) {
        const { goal, bonus, enemies } = room.summary;
        const plan = readWorld(sourceWith([]));
        const placed = placedIn(plan);
        const traitIn = ({ effects = [] }) =>
          traitOf({ effects: effects.map((effect) => ({ effect })) });
        expect([plan.goal.name, plan.bonus.name]).toEqual([goal, bonus]);
        expect(placed.map((it) => `${it.actor.id} ${traitIn(it)?.name}`).sort()).toEqual(
          enemies.flatMap(({ id, trait, count }) => Array(count).fill(`${id} ${trait}`)).sort(),
        );
        for (const { breeds } of placed.filter(({ actor }) => actor.id === "nest"))
          expect(enemies.map(({ id }) => id)).toContain(breeds);
        expect(faultsOf(sourceWith([]))).toEqual([]);
        sizes.push(placed.filter(({ wave }) => !wave).length);
      }
    }
    sizes.sort((a, b) => a - b);
    expect(sizes[sizes.length >> 1]).toBeLessThan(7);
    expect(sizes.at(-1)).toBeLessThan(10);
  });

  it("has a pit wherever a group brings an enemy that no stomp ends", () => {
    const tough = seedsFor(300)
      .flatMap((seed) => roomsOf(seed))
      .filter(
        ({ goal, enemies }) => goal !== "boss" && enemies.some(({ id }) => needsPit(kindOf(id))),
      );
    expect(tough.length).toBeGreaterThan(0);
    for (const { name, goal } of tough) {
      const piece = QUEST.piece.find((it) => it.name === name);
      expect(layoutOf(piece, goal, QUEST).hasPit, name).toBe(true);
    }
  });

  it("can be finished bare, and pays nothing for loitering", () => {
    const quest = { ...QUEST, start: { ...QUEST.start, hearts: 99 } };
    for (const seed of seedsFor(5)) {
      for (const { room, journey, sourceWith } of tour(quest, seed)) {
        if (room.summary.goal === "boss") continue;
        expect(canBeFinished(sourceWith([])), room.summary.name).toBe(true);
        expect(farmIn(sourceWith(journey.mario.worn), 20)).toBeUndefined();
      }
    }
  });

  it("is the same each time that it is built", () => {
    for (const { room } of tour(QUEST, "1")) expect(room.build()).toEqual(room.build());
  });
});

it.each([
  ["m.:", true],
  ["m.L", true],
  ["m:.", false],
  ["m#..:", false],
  ["m~.:", false],
  ["m.,", false],
])("knows whether Mario has a pit to shove into in %s", (map, hasPit) => {
  expect(layoutOf({ map }, "clear", QUEST).hasPit).toBe(hasPit);
});

it("shows a prop only under a goal that uses it, and leaves a plant its pipe", () => {
  const under = (goal) => layoutOf({ map: "m!>kOaC$<PY" }, goal, QUEST).rows[0].join("");
  expect(["clear", "flag", "outrun", "catch", "escort"].map(under)).toEqual([
    "m.........Y",
    "m.>k......Y",
    "m.>.......Y",
    "m....aC...Y",
    "m.>k.....PY",
  ]);
});

it.each([
  ["m}/.A", ["m}/.A", "{m/A.", ".J/m}", "J./{m"]],
  ["m2/..", ["m2/..", "2m/..", "../m8", "../8m"]],
  ["mx/..", ["mx/..", "../mx"]],
])("mirrors %s with all that faces a way", (map, images) => {
  const rows = map.split("/").map((row) => Array.from(row));
  const random = new Random("1", "mirrors");
  const made = Array.from({ length: 40 }, () => mirrored(rows, QUEST, random));
  expect(new Set(made.map((it) => it.map((row) => row.join("")).join("/")))).toEqual(
    new Set(images),
  );
});
