import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Status } from "../../src/game/status";
import { everyField } from "../support/every-field";
import { holds, scaled } from "../support/properties";
import { build } from "./build-support";

const { content } = build("", "m.");
const BADGES = content.effects.filter(({ slot }) => slot === "badge").map(({ name }) => name);
const ENEMIES = content.kinds
  .filter(
    ({ prototype }) =>
      prototype.hasCapability(Status.Hostile) &&
      ![Status.LivesInPipe, Status.LivesInLava].some((home) => prototype.hasCapability(home)),
  )
  .map(({ id }) => id);
const [WIDTH, HEIGHT] = [7, 5];

/** A small room of nine enemies, so that badges have much to set each other off with. */
const rooms = fc.record({
  badges: fc.shuffledSubarray(BADGES, { minLength: 7, maxLength: 12 }),
  hero: fc.constantFrom("mario", "luigi", "wario"),
  powerUp: fc.constantFrom("fire-flower", "ice-flower", "feather", "yoshi"),
  enemies: fc.array(fc.constantFrom(...ENEMIES, "goomba", "koopa", "spiny"), {
    minLength: 9,
    maxLength: 9,
  }),
  tiles: fc.shuffledSubarray([..."m123456789DD#=::~&N0".padEnd(WIDTH * HEIGHT, ".")], {
    minLength: WIDTH * HEIGHT,
  }),
  picks: fc.array(fc.nat(999), { minLength: 30, maxLength: 30 }),
});

function enter({ badges, hero, powerUp, enemies, tiles }) {
  const picture = tiles
    .join("")
    .match(new RegExp(`.{${WIDTH}}`, "g"))
    .join(" ");
  return build(`${badges.join(" ")} ${powerUp} ${hero}-talent`, picture, {
    head: `hero = "${hero}"`,
    legend: Object.fromEntries(enemies.map((id, index) => [index + 1, id])),
    rules: { "mario.hp": 30, "reset.uses": 0, "leap.idle-stomp-stops": 0, "bosses.poise": 1 },
  });
}

const actsOf = ({ forecast }) =>
  forecast.preview.events.filter(({ type }) => type === "badge-worked");

describe("a random build", () => {
  it("does as was forecast, on a copy as in the game, and pays once for each enemy", () => {
    let acts = 0;
    holds(80, rooms, (room) => {
      const game = enter(room);
      let payments = 0;
      for (const number of room.picks.slice(0, 12)) {
        if (game.isOver) break;
        const menu = game.menu();
        const lively = menu.filter((entry) => actsOf(entry).length > 0);
        const choices = lively.length > 0 ? lively : menu;
        const entry = choices[number % choices.length];
        const copy = game.fork();
        expect(game.step(entry.id), entry.id).toEqual(entry.forecast.preview.events);
        copy.step(entry.id);
        expect(everyField(copy.world)).toEqual(everyField(game.world));
        acts += actsOf(entry).length;
        payments += game.eventsOf("chained").filter(({ amount }) => amount > 0).length;
      }
      expect(payments).toBeLessThanOrEqual(room.enemies.length);
    });
    expect(acts).toBeGreaterThan(scaled(400));
  });

  it("cannot keep the world stopped", () => {
    holds(80, rooms, (room) => {
      const game = enter(room);
      const stops = (id) => {
        const copy = game.fork();
        copy.step(id);
        return copy.world.turnState.isStopped && !copy.isOver;
      };
      const hasRunOut = room.picks.some((number) => {
        const ids = game.choices().filter(stops);
        if (ids.length > 0) game.step(ids[number % ids.length]);
        return ids.length === 0;
      });
      expect(hasRunOut).toBe(true);
    });
  });
});

// Each family's row is a build, a room with the boss on the 1, and the choices that bring a blow on him.
const BLOWS = {
  stomp: ["skewer", "m.g1.", "leap:e"],
  shove: ["billiard", "mS1..", "shove:e"],
  shell: ["husk punt", "m.g.1", "leap:e"],
  bomb: ["grenade fire-flower", "m.g1.", "throw:e"],
  power: ["arc fire-flower", "m.g1.", "throw:e"],
};
const BOSSES = [
  "raging-boom-boom",
  "big-bob-omb",
  "chill-bully",
  "lakithunder",
  "king-boo",
  "bowser",
];

describe.each(BOSSES)("%s", (boss) => {
  it.each(Object.entries(BLOWS))(
    "is opened or hit by the %s family",
    (_, [names, room, choice]) => {
      const tellsOnBoss = (worn) => {
        const game = build(worn, `..... ${room} .....`, {
          legend: { 1: boss },
          rules: { "bosses.poise": 1 },
        });
        return game
          .do(choice)
          .events.some(
            ({ type, actor }) => ["opened", "hit"].includes(type) && actor.kind === boss,
          );
      };
      expect([tellsOnBoss("fire-flower"), tellsOnBoss(names)]).toEqual([false, true]);
    },
  );
});
