import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { costField } from "../../src/engine/cost-field";
import { stepsBetween } from "../../src/engine/geometry";
import { findPath } from "../../src/engine/path-finding";
import { Random } from "../../src/engine/random";
import { holds } from "../support/properties";

const draws = (random) => Array.from({ length: 8 }, () => random.between(0, 1e6));

describe("a random stream", () => {
  it("differs by seed and by name", () => {
    const streams = [
      ["1", "a"],
      ["11", "a"],
      ["1", "b"],
    ].map((pair) => draws(new Random(...pair)));
    expect(new Set(streams.flat()).size).toBe(24);
  });

  it("is the same for both spellings of an accent", () => {
    expect(draws(new Random("e\u0301", "a"))).toEqual(draws(new Random("\u00e9", "a")));
  });

  it("goes on from a saved state", () => {
    const [first, second] = [new Random("1", "a"), new Random("2", "b")];
    second.state = first.state;
    expect(draws(second)).toEqual(draws(first));
  });
});

describe("path finding", () => {
  const size = { width: 6, height: 5 };
  const start = { x: 0, y: 0 };
  const query = { size, start, isGoal: (x, y) => x === 5 && y === 4 };

  it("finds an unbroken path as cheap as the cost field says", () => {
    const tolls = fc.array(fc.constantFrom(1, 2, 7, Infinity), { minLength: 30, maxLength: 30 });
    holds(300, tolls, (grid) => {
      const cost = (x, y) => grid[y * 6 + x];
      const path = findPath({ ...query, cost });
      expect(path?.cost ?? Infinity).toBe(
        costField(size, [{ ...start, cost: 0 }], cost)({ x: 5, y: 4 }),
      );
      path?.steps.forEach((step, at) =>
        expect(stepsBetween(step, path.steps[at - 1] ?? start)).toBe(1),
      );
    });
  });

  it("gives up beyond its bound", () => {
    expect(findPath({ ...query, cost: () => 1, maxCost: 5 }).steps).toHaveLength(5);
    expect(findPath({ ...query, cost: () => 1, maxCost: 4 })).toBeUndefined();
  });
});
