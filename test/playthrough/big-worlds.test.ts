import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { nearestPoint, square, squaredDistance } from "../../src/engine/geometry";
import { Zone } from "../../src/game/world/zone";
import { readWorld } from "../../src/worlds/world-file";
import { holds } from "../support/properties";
import { recorded, resumed } from "../support/recorded";

describe("resuming", () => {
  it.each([
    ["with no snapshot", 5, false],
    ["at a snapshot", 5, true],
    ["after a snapshot", 105, false],
    ["at a later snapshot", 105, true],
  ])("%s builds the world once", (_, turns, isClosed) => {
    const { game, file } = recorded();
    for (let turn = 0; turn < turns; turn++) game.step("wait");
    if (isClosed) game.saveSnapshot();
    const arrivals = vi.spyOn(Zone.prototype, "noteChange");
    const again = resumed(file.text);
    const zones = new Set(arrivals.mock.contexts);
    arrivals.mockRestore();
    expect(zones.size).toBe(game.plan.zones.length);
    expect([again.sum(), again.events]).toEqual([game.sum(), game.events]);
  });
});

it("finds the nearest point as a look at every tile would, and looks no further than it must", () => {
  const size = { width: 9, height: 6 };
  const point = fc.record({ x: fc.nat(8), y: fc.nat(5) });
  const half = (most) => fc.nat(2 * most).map((halves) => halves / 2);
  const anywhere = fc.record({ x: half(8), y: half(5) });
  holds(600, fc.tuple(anywhere, fc.array(point, { maxLength: 12 })), ([centre, open]) => {
    const fits = (x, y) => open.some((some) => some.x === x && some.y === y);
    const [wanted] = square({ x: 0, y: 0 }, 9, size)
      .filter(({ x, y }) => fits(x, y))
      .sort((a, b) => squaredDistance(a, centre) - squaredDistance(b, centre));
    expect(nearestPoint(size, centre, fits)).toEqual(wanted);
  });
  const fits = vi.fn((x) => x === 252);
  expect(nearestPoint({ width: 500, height: 500 }, { x: 250, y: 250 }, fits)).toEqual({
    x: 252,
    y: 250,
  });
  expect(fits.mock.calls.length).toBeLessThan(60);
});

it("refuses more bosses than the limit, but not classic's Bowsers", () => {
  const world = (edition, count) => () =>
    readWorld({
      syntax: "toml",
      text: `edition = "${edition}"\n[[zone]]\nmap = "m${"B".repeat(count)}"`,
    });
  expect(world("adventure", 100)).not.toThrow();
  expect(world("adventure", 101)).toThrow("the world has more than the limit of 100 bosses");
  expect(world("classic", 101)).not.toThrow();
});
