import { Status } from "../../game/status";
import type { FaultList } from "../../support/toml/fault-list";
import type { KeyPath, TomlPlace } from "../../support/toml/positions";
import { quote, quoteCharacter, unknown } from "../../support/user-text";
import { tileLocator } from "../reading/grid";
import { canBeSold } from "../reading/kind-fields";
import { readRules } from "../reading/numbers";
import { isBadge } from "./badge-pool";
import { isBossLevel } from "./itinerary";
import {
  BADGES,
  EXIT,
  EXITS,
  LEVEL,
  pathOfLevel,
  piecesOf,
  PRIZE,
  ROOM,
  SPOT,
  type DrawnPiece,
  type Run,
  type RunWorld,
} from "./run-file";
import { findRowFaults, START } from "../levels/rows";

/**
 * Finds the faults of form that the schema cannot: unknown names, and pieces of the wrong shape.
 * A run with such a fault does not open, and every save holds its run's text. So a new test of
 * something that old runs could contain belongs in `check-run.ts`, not here.
 */
export function findRunFaults(run: Run, faults: FaultList): void {
  run.prize.forEach(({ items }, index) =>
    requireKinds(items, ["prize", index, "items"], run, faults),
  );
  findShopFaults(run, faults);
  run.rank.forEach(({ rules }, index) =>
    readRules(rules, run.content.edition, faults, ["rank", index, "rules"]),
  );
  for (const glyph of [...EXITS, PRIZE, ...BADGES].filter((own) => run.meanings.has(own))) {
    faults.add(
      glyph in run.legend ? ["legend", glyph] : ["kinds"],
      `the glyph "${glyph}" is kept for a level's exits, prize and badges`,
    );
  }
  run.world.forEach((world, index) => findWorldFaults(world, index, run, faults));
  run.pieces.forEach((piece, index) => findPieceFaults(piece, ["piece", index], run, faults));
}

function findShopFaults(run: Run, faults: FaultList): void {
  const { content, shop } = run;
  for (const name of Object.keys(shop.prices)) {
    const path = ["shop", "prices", name];
    const ware = content.findKind(name);
    requireKinds([name], path, run, faults);
    if (ware && !canBeSold(ware)) faults.add(path, `Toad cannot sell ${name}`);
  }
  const badges = content.kinds.filter(isBadge).map(({ id }) => id);
  shop["badge-pool"]?.forEach((name, index, pool) => {
    const path = ["shop", "badge-pool", index];
    if (!badges.includes(name)) faults.add(path, unknown("badge", name, badges));
    else if (pool.indexOf(name) < index) faults.add(path, `${name} is in the pool twice`);
  });
}

function findWorldFaults(world: RunWorld, index: number, run: Run, faults: FaultList): void {
  const path = ["world", index];
  if (world.instead && index === 0)
    faults.add(
      [...path, "instead"],
      `${world.name} has no world before it to be the other choice to`,
    );
  if (world.instead && run.world[index - 1]?.instead)
    faults.add(
      [...path, "instead"],
      `${world.name} would be a third choice, and a level has two exits`,
    );
  for (const key of ["fill", "ground", "roamers"] as const)
    requireGlyphs(world[key] ?? "", [...path, key], run, faults);

  const addMissingPiece = (where: KeyPath, what: string, key: string): void =>
    faults.add(where, `${world.name} has no piece that ${what}; give a [[piece]] ${key}`);
  const [rooms, arenas, shops] = [
    piecesOf(run, world, "room"),
    piecesOf(run, world, "arena"),
    piecesOf(run, world, "shop"),
  ];
  if (world.shop && shops.length === 0)
    addMissingPiece([...path, "shop"], "is a shop", `role = "shop"`);
  const introduced = new Set([...rooms, ...arenas, ...shops].map(({ meets }) => meets));
  for (const level of world.levels) {
    const levelPath = pathOfLevel(run, world, level);
    requireKinds(level.meets, [...levelPath, "meets"], run, faults);
    for (const kind of level.meets) {
      if (run.content.findKind(kind) && !introduced.has(kind))
        addMissingPiece([...levelPath, "meets"], `meets ${kind}`, `meets = ${quote(kind)}`);
    }
    if (isBossLevel(level) && arenas.length === 0)
      addMissingPiece([...levelPath, "goals"], "is an arena", `role = "arena"`);
  }
}

function findPieceFaults(piece: DrawnPiece, path: KeyPath, run: Run, faults: FaultList): void {
  const { rows, role, worlds, "one-of": choices } = piece;
  const ids = run.world.map(({ id }) => id);
  for (const id of worlds)
    if (!ids.includes(id)) faults.add([...path, "worlds"], unknown("world", id, ids));
  for (const [digit, glyphs] of Object.entries(choices))
    requireGlyphs(glyphs, [...path, "one-of", digit], run, faults);

  const map = [...path, "map"];
  const placeOf = tileLocator(piece.map, map);
  const width = rows[0]?.length ?? 0;
  findRowFaults(rows, (glyph) => glyph in choices || isKnown(glyph, run), placeOf, faults);
  rows.forEach((row, y) => {
    const glyphs = row.filter((glyph) => !(glyph in choices));
    forbidFlags(glyphs, (glyph) => placeOf({ x: row.indexOf(glyph), y }), run, faults);
  });

  const count = (glyph: string): number => rows.flat().filter((tile) => tile === glyph).length;
  const size = `not ${width} by ${rows.length}`;
  const found = `this one has ${count(START)} and ${count(EXIT)}`;
  if (role === "room") {
    if (count(START) + count(EXIT) > 0)
      faults.add(
        map,
        `a room holds no Mario and no exit; a whole level needs role = "arena" or "shop"`,
      );
    else if (width !== ROOM.width || rows.length !== ROOM.height)
      faults.add(map, `a room is ${ROOM.width} by ${ROOM.height} tiles, ${size}`);
    return;
  }
  if (width > LEVEL.width || rows.length > LEVEL.height)
    faults.add(map, `a whole level is at most ${LEVEL.width} by ${LEVEL.height} tiles, ${size}`);
  if (count(START) !== 1 || count(EXIT) !== 2)
    faults.add(map, `a whole level holds one Mario (${START}) and two exits (${EXIT}); ${found}`);
}

function requireKinds(names: readonly string[], path: KeyPath, run: Run, faults: FaultList): void {
  const known = (): string[] => run.content.kinds.map(({ id }) => id);
  for (const name of names)
    if (!run.content.findKind(name)) faults.add(path, unknown("kind", name, known()));
}

const isKnown = (glyph: string, { meanings }: Run): boolean =>
  glyph === SPOT || glyph === EXIT || meanings.has(glyph);

/** Checks the glyphs of a value that lists some, such as a world's `fill`. */
function requireGlyphs(written: string, path: KeyPath, run: Run, faults: FaultList): void {
  const glyphs = Array.from(written);
  const stray = glyphs.find((glyph) => !isKnown(glyph, run));
  if (stray !== undefined) faults.add(path, `unknown glyph ${quoteCharacter(stray)}`);
  forbidFlags(glyphs, () => path, run, faults);
}

function forbidFlags(
  glyphs: readonly string[],
  placeOf: (glyph: string) => TomlPlace | KeyPath,
  { meanings }: Run,
  faults: FaultList,
): void {
  const flag = glyphs.find(
    (glyph) => glyph !== EXIT && meanings.get(glyph)?.terrain.hasCapability(Status.Finish),
  );
  if (flag !== undefined)
    faults.add(
      placeOf(flag),
      `a level is left only by its exits (${EXIT}), so it holds no ${quoteCharacter(flag)}`,
    );
}
