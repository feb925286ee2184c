import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { InputError } from "../../src/support/input-error";

const NASTY = [
  ..."\n\r\t\0\x1b\u009b\ufeff\u202e\ud800é王🍄[]{}=.,\"'\\#mMC@ ",
  ..."''' [[zone]] [rules] [legend] [keys] [kinds] [kinds.a] like __proto__ constructor toString -1 1e999 nan 0 true 1979-05-27 x9 expect".split(
    " ",
  ),
];
export const scrap = fc.oneof(
  fc.constantFrom("", ...NASTY),
  fc.string({ unit: "binary", maxLength: 4 }),
);

/** A good text with a few slips in it. */
export const mangled = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(12), scrap), {
      minLength: 1,
      maxLength: 3,
    })
    .map((slips) =>
      slips.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text),
    );
export const file = (path) => readFileSync(path, "utf8");

/** Gives the result, or nothing after one printable message. Anything else fails the test. */
export function orOneMessage(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^\P{Cc}{10,400}$/u);
    return undefined;
  }
}

export const NONSENSE = /NaN|Infinity|undefined|\[object/;

const slotsIn = (node) =>
  Object.entries(node).flatMap(([key, inner]) => [
    [node, key],
    ...(inner && typeof inner === "object" ? slotsIn(inner) : []),
  ]);

/**
 * Good data with a few values replaced, which gets past a parser more often than mangled text does.
 * Most edits keep the value's type, and many take a value from elsewhere in the data.
 */
export function edited(data, others = []) {
  const own = slotsIn(data).map(([node, key]) => node[key]);
  const pool = [...own, ...others, ...NASTY, 0, 1, 2, 5, 9, 10_000, -1, 0.5, 2 ** 53, true, [], {}];
  const any = fc.noBias(fc.nat());
  const edits = fc.array(fc.tuple(any, any, fc.noBias(fc.nat(5))), { minLength: 1, maxLength: 3 });
  return edits.map((all) => {
    const copy = structuredClone(data);
    for (const [where, which, mayDiffer] of all) {
      const slots = slotsIn(copy);
      const [node, key] = slots[where % slots.length];
      const fitting = pool.filter((it) => mayDiffer === 5 || typeof it === typeof node[key]);
      node[key] = structuredClone(fitting[which % fitting.length]);
    }
    return copy;
  });
}
