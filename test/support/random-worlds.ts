import fc from "fast-check";
import { Content } from "../../src/game/content/content";
import { Status } from "../../src/game/status";
import { traitFits } from "../../src/game/traits";
import { kebabCase, rulesOf } from "../../src/worlds/reading/numbers";
import { readWorld } from "../../src/worlds/world-file";
import { worldText } from "./play";

// Small crowded worlds, where everything meets everything within a few turns. No kind is listed
// here: each comes from the edition, so a new one is covered on the day that it is added.

const BUSY_RULES = {
  "mario.hp": 900,
  "mario.coins": 1500,
  "mario.damage": 60,
  "sprout.turns": 3,
  "sapling.turns": 3,
  "fountain.portions": 2,
  "reset.uses": 2,
  "enemies.most": 9,
  "leap.idle-stomp-stops": 0,
  "room.gather": 1,
};
/** Chance alone would seldom give a goal what it needs, so these are put on tiles of the first zone. */
const SUBJECTS = {
  escort: { 0: Status.Captive },
  protect: { 5: Status.Trader },
  catch: { 18: Status.Thief },
  collect: { 12: Status.RedCoin, 18: Status.RedCoin },
  outrun: { 18: Status.Finish },
  destroy: { 11: Status.Nest },
  boss: { 17: Status.Boss },
};
const OWN_GLYPHS = [..."α𝛃γδε"];
const TRAIT_GLYPHS = [..."ζηθ"];
const FIRST_SPARE = "ж".codePointAt(0);
/** Names that a careless reader would take for a number or for a part of every object. */
const ODD_NAMES = ["1-up", "7", "constructor", "sniper", "-"];

const is = (capability) => (kind) => kind.prototype.hasCapability(capability);
const glyphOf = (kind) => kind.prototype.appearance.glyph;
const isCarried = (kind) => kind.prototype.appearance.letter !== undefined;
const nth = (list, number) => list[number % list.length];

/** The rules and legend under which `@` is a rich, sturdy Mario on a pipe. */
export function busyOptions(edition) {
  const { kinds, hero } = new Content(edition);
  const known = rulesOf(edition);
  const start = [kinds.find(is(Status.Warps)), hero, kinds.find(is(Status.HoldsWater))];
  return {
    head: `edition = "${edition.name}"`,
    rules: Object.fromEntries(Object.entries(BUSY_RULES).filter(([name]) => known.has(name))),
    legend: { "@": start.flatMap((kind) => kind?.id ?? []) },
  };
}

function valuesOf(key) {
  if (/(chance|regrowth)$/.test(key)) return [0, 0.5, 1, 1];
  if (key.endsWith("reach")) return [1, 2, 3, 4];
  return [key.endsWith("hp") ? 1 : 0, 1, 3, 40, 200];
}

const anyNumber = fc.noBias(fc.nat(9999));
const sketch = fc.record({
  name: anyNumber,
  like: anyNumber,
  isEnemy: fc.boolean(),
  numbers: fc.array(fc.option(anyNumber, { freq: 4 }), { minLength: 12, maxLength: 12 }),
  flies: fc.option(fc.boolean(), { freq: 2 }),
  drops: fc.option(fc.array(anyNumber, { maxLength: 3 }), { freq: 2 }),
});

/** Sound `[kinds]`: new ones, ones like those, and ones that take a built-in name for anything. */
function ownKinds(sketches, builtIn, reserved) {
  const models = new Map(builtIn.map((kind) => [kind.id, kind]));
  const free = [...models.keys()].filter((name) => !reserved.includes(name));
  const tables = {};
  sketches.forEach(({ name: number, like: pick, isEnemy, numbers, flies }, index) => {
    const name = number % 3 ? ODD_NAMES[index] : nth(free, Math.floor(number / 3));
    if (Object.hasOwn(tables, name)) return;
    const enemies = [...models].filter(([, kind]) => is(Status.Hostile)(kind));
    const [like, model] = nth(isEnemy && enemies.length > 0 ? enemies : [...models], pick);
    const table = { like, glyph: OWN_GLYPHS[index] };
    Object.keys(model.numbers).forEach((key, at) => {
      if (numbers[at] !== null) table[kebabCase(key)] = nth(valuesOf(kebabCase(key)), numbers[at]);
    });
    if ("value" in model.prototype) delete table.price;
    if (is(Status.Hostile)(model) && flies !== null) table.flies = flies;
    tables[name] = { table, model, index };
    models.set(name, model);
  });
  const items = [...models].filter(([, kind]) => isCarried(kind)).map(([name]) => name);
  const own = Object.entries(tables).sort(([, a], [, b]) => a.index - b.index);
  for (const [, { table, model, index }] of own) {
    const { drops } = sketches[index];
    if (drops && is(Status.Hostile)(model)) table.drops = drops.map((it) => nth(items, it));
  }
  return own;
}

/**
 * Games of an edition: a `picture` and its `options`, a `seed`, and the `picks` from each menu.
 * With `hasOwn`, the file also has kinds of its own and pipes that name their zone.
 */
export function gamesOf(edition, { hasOwn = true } = {}) {
  const { kinds, hero } = new Content(edition);
  const builtIn = kinds.filter((kind) => kind !== hero);
  const pipe = builtIn.find(is(Status.Warps));
  const key = builtIn.filter(isCarried).find(is(Status.UnlocksHandcuffs));
  // A glyph that several kinds wear, or that these worlds use, places none: the legend must.
  const taken = [..."@→←", ...builtIn.map(glyphOf)];
  const spare = new Map(
    builtIn
      .filter((kind) => taken.indexOf(glyphOf(kind)) !== taken.lastIndexOf(glyphOf(kind)))
      .map((kind, index) => [kind, String.fromCodePoint(FIRST_SPARE + index)]),
  );
  const usual = busyOptions(edition);
  const tiles = fc.array(anyNumber, { minLength: 19, maxLength: 19 });
  const parts = fc.record({
    sketches: fc.array(sketch, { maxLength: hasOwn ? OWN_GLYPHS.length : 0 }),
    zones: fc.tuple(tiles, tiles),
    hasKey: fc.boolean(),
    goal: fc.noBias(fc.constantFrom(...edition.goals.map(({ name }) => name))),
    bonus: fc.noBias(
      fc.constantFrom(undefined, ...(edition.bonuses ?? []).map(({ name }) => name)),
    ),
    seed: fc.nat().map(String),
    picks: fc.array(fc.nat(40), { minLength: 60, maxLength: 60 }),
  });

  return parts.map(({ sketches, zones, hasKey, goal, bonus, seed, picks }) => {
    const start = [...usual.legend["@"], ...(hasKey && key ? [key.id] : [])];
    const own = ownKinds(sketches, builtIn, ["dirt", ...start]);
    const placed = [
      ...builtIn
        .filter(({ id }) => !own.some(([taken]) => taken === id))
        .map((kind) => [spare.get(kind) ?? glyphOf(kind), kind.id, kind]),
      ...own.map(([name, { table, model }]) => [table.glyph, name, model]),
    ];
    const legend = { "@": start };
    for (const [glyph, name, model] of placed) {
      if (is(Status.NeedsText)(model)) legend[glyph] = [name, { text: "Hello" }];
      else if (spare.get(model) === glyph) legend[glyph] = name;
    }
    if (hasOwn) legend["→"] = [pipe.id, { to: "Zone 2" }];
    if (hasOwn) legend["←"] = [pipe.id, { to: "Mushroom Kingdom" }];
    const traited = (edition.traits ?? []).flatMap((trait, index) => {
      const fitting = placed.filter(
        ([, name, kind]) => !own.some(([taken]) => taken === name) && traitFits(trait, kind),
      );
      legend[TRAIT_GLYPHS[index]] = [nth(fitting, zones[1][index])[1], { trait: trait.name }];
      return [TRAIT_GLYPHS[index], TRAIT_GLYPHS[index], TRAIT_GLYPHS[index]];
    });
    const glyphs = [
      ...placed.map(([glyph]) => glyph),
      ...own.flatMap(([, { table }]) => [table.glyph, table.glyph]),
      ...traited,
      ...(hasOwn ? "→←" : ""),
      ...".".repeat(Math.ceil(placed.length / 4)),
    ];
    const waves = [];
    const draw = (first, numbers) =>
      [first, ...numbers.map((it) => nth([...glyphs, ...waves], it))]
        .join("")
        .match(/.{5}/gu)
        .join(" ");
    const home = [...zones[0]];
    for (const [at, capability] of Object.entries(SUBJECTS[goal] ?? {})) {
      const subject = placed.findIndex(([, , kind]) => is(capability)(kind));
      if (subject >= 0) home[at] = subject;
    }
    const raider = placed.find(([, , kind]) => is(Status.OnlyBites)(kind));
    if (raider && ["survive", "protect"].includes(goal)) {
      for (const wave of [1, 2]) {
        legend[wave] = [raider[1], { wave }];
        home[8 * wave] = waves.length + glyphs.length;
        waves.push(String(wave));
      }
    }
    const picture = `${draw("@", home)} | ${draw(glyphOf(pipe), zones[1])}`;
    const tables = own.map(([name, { table }]) => [name, table]);
    const head = `${usual.head}\ngoal = "${goal}"${bonus ? `\nbonus = "${bonus}"` : ""}`;
    return { picture, options: { ...usual, head, legend, kinds: tables }, seed, picks };
  });
}

export const sourceOf = ({ picture, options }) => ({
  syntax: "toml",
  text: worldText(picture, options),
});

export const planFor = (game, edition) => readWorld(sourceOf(game), [edition]);
