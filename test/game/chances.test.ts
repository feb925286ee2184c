import { expect, it } from "vitest";
import { seeds } from "../support/bundled";
import { planOf, TestGame } from "../support/play";

const GAMES = 4000;
const shows = (glyphs) => (game) => [...glyphs].some((glyph) => game.picture.includes(glyph));
const reports = (type) => (game) => game.eventsOf(type).length > 0;
const marioHits = (game) => game.eventsOf("attacked")[0]?.attacker.kind === "mario";
const stays = { "goomba.leave-chance": 0 };
const barren = { "mature.spawn-chance": 0, "forest.regrowth": 0 };

it.each([
  ["a jump onto a wall", 0.8, "m#", "6", reports("jumped")],
  ["a jump onto a sprout", 0.9, "m+", "6", reports("jumped")],
  ["a jump onto a sapling", 0.8, "mt", "6", reports("jumped")],
  ["a jump onto a mature tree", 0.7, "mT", "6", reports("jumped")],
  ["a Goomba from a sprout", 0.1, "m_+", "5", shows("g")],
  ["a coin from a sapling", 0.1, "m_t", "5", shows("$")],
  ["a Koopa from a mature tree", 0.15, "m_T", "5", shows("KF")],
  ["wings on that Koopa", 0.5, "m_T", "5", shows("F"), { "mature.spawn-chance": 1 }],
  ["withering", 0.2, "m_T", "5", shows("."), barren],
  [
    "regrowth",
    0.2,
    "m_T",
    "5",
    shows("+"),
    { "mature.spawn-chance": 0, "mature.wither-chance": 1 },
  ],
  [
    "a flower on a new sapling",
    0.2,
    "m_+",
    "5",
    shows("f"),
    { "sprout.turns": 1, "sprout.spawn-chance": 0 },
  ],
  ["a flower on a new mature tree", 0.2, "m_t", "5", shows("f"), { "sapling.turns": 1 }],
  ["a tree lost in a reset", 0.5, "m_t", "r", shows("."), barren],
  ["a Goomba leaving", 0.1, "m_g", "5", shows(".")],
  ["a punch", 0.5, "mK", "6", marioHits],
  ["a blow of the wrench", 0.8, "@K", "gw 6", marioHits],
  ...[..."gKFYB"].map((glyph) => [
    `a hit by ${glyph}`,
    0.5,
    `m${glyph}`,
    "5",
    reports("attacked"),
    stays,
  ]),
  ["a step to one of two sides", 0.5, "m_.K.", "5", (game) => game.picture === "m_K.."],
  [
    "a seed to one of two sides",
    0.5,
    "m_.T.",
    "5",
    (game) => game.picture[2] === "+",
    { ...barren, "mature.seed-every": 1 },
  ],
  ["a line spoken unasked", 0.3, "mP", "5*2", reports("said")],
])("the chance of %s is %d", (_name, chance, picture, choices, happened, rules = {}) => {
  const plan = planOf(picture, { rules, legend: { "@": ["mario", "wrench"] } });
  const times = seeds(GAMES).filter((seed) =>
    happened(new TestGame(plan, seed).do(choices)),
  ).length;
  const fourSigma = 4 * Math.sqrt((chance * (1 - chance)) / GAMES);
  expect(Math.abs(times / GAMES - chance)).toBeLessThan(fourSigma);
});
