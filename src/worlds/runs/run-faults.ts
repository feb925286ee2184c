import { Status } from "../../game/status";
import type { FaultList } from "../../support/toml/fault-list";
import type { KeyPath, Place } from "../../support/toml/positions";
import { quoteCharacter, unknown } from "../../support/user-text";
import { canBeSold } from "../reading/kind-fields";
import { readRules } from "../reading/numbers";
import { isBossLevel } from "./itinerary";
import {
  BADGES,
  EXIT,
  EXITS,
  LEVEL,
  piecesOf,
  PRIZE,
  ROOM,
  SPOT,
  START,
  type DrawnPiece,
  type Run,
} from "./run-file";

/** What a schema cannot tell: names that lead nowhere, and pieces of the wrong shape. */
export function findRunFaults(run: Run, faults: FaultList): void {
  const kinds = run.content.kinds.map(({ name }) => name);
  const needKinds = (names: readonly string[], path: KeyPath): void => {
    for (const name of names)
      if (!kinds.includes(name)) faults.add(path, unknown("kind", name, kinds));
  };
  run.prize.forEach(({ items }, index) => needKinds(items, ["prize", index, "items"]));
  needKinds(Object.keys(run.shop.prices), ["shop", "prices"]);
  for (const name of Object.keys(run.shop.prices)) {
    const ware = run.content.named(name);
    if (ware && !canBeSold(ware)) faults.add(["shop", "prices", name], `Toad cannot sell ${name}`);
  }
  run.rank.forEach(({ rules }, index) =>
    readRules(rules, run.content.edition, faults, ["rank", index, "rules"]),
  );
  for (const glyph of [...EXITS, PRIZE, ...BADGES].filter((own) => run.meanings.has(own))) {
    faults.add(
      glyph in run.legend ? ["legend", glyph] : ["kinds"],
      `the glyph "${glyph}" is kept for a level's exits, prize and badges`,
    );
  }

  run.world.forEach((world, index) => {
    const path = ["world", index];
    const needPiece = (what: string, fits: (piece: DrawnPiece) => boolean): void => {
      if (!piecesOf(run, world).some(fits)) faults.add(path, `${world.name} has no piece ${what}`);
    };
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
    needGlyphs(Array.from(world.fill), [...path, "fill"], run, faults);
    needGlyphs([world.ground], [...path, "ground"], run, faults);
    needGlyphs(Array.from(world.roamers ?? ""), [...path, "roamers"], run, faults);
    if (world.shop) needPiece("that is a shop", ({ role }) => role === "shop");
    for (const level of world.levels) {
      const { meets } = level;
      needKinds(meets, [...path, "levels"]);
      for (const kind of meets) needPiece(`that meets ${kind}`, (piece) => piece.meets === kind);
      if (isBossLevel(level)) needPiece("that is an arena", ({ role }) => role === "arena");
    }
  });
  run.pieces.forEach((piece, index) => findPieceFaults(piece, ["piece", index], run, faults));
}

function needGlyphs(
  glyphs: readonly string[],
  where: Place | KeyPath,
  run: Run,
  faults: FaultList,
): void {
  const stray = glyphs.find(
    (glyph) => glyph !== SPOT && glyph !== EXIT && !run.meanings.has(glyph),
  );
  if (stray !== undefined) faults.add(where, `unknown glyph ${quoteCharacter(stray)}`);
  const flag = glyphs.find(
    (glyph) => glyph !== EXIT && run.meanings.get(glyph)?.terrain.hasCapability(Status.Finish),
  );
  if (flag !== undefined)
    faults.add(
      where,
      `a level is left only by its exits (${EXIT}), so it holds no ${quoteCharacter(flag)}`,
    );
}

function findPieceFaults(piece: DrawnPiece, path: KeyPath, run: Run, faults: FaultList): void {
  const { rows, role, worlds } = piece;
  const ids = run.world.map(({ id }) => id);
  for (const id of worlds)
    if (!ids.includes(id)) faults.add([...path, "worlds"], unknown("world", id, ids));
  for (const glyphs of Object.values(piece["one-of"]))
    needGlyphs(Array.from(glyphs), [...path, "one-of"], run, faults);

  const map = [...path, "map"];
  const width = rows[0]?.length ?? 0;
  rows.forEach((row, y) => {
    const place = { path: map, cell: { row: y, offset: 0 } };
    if (row.length !== width)
      faults.add(place, `rows of unequal length: this one has ${row.length} tiles, not ${width}`);
    needGlyphs(
      row.filter((glyph) => !(glyph in piece["one-of"])),
      place,
      run,
      faults,
    );
  });

  const count = (glyph: string): number => rows.flat().filter((tile) => tile === glyph).length;
  if (role === "room") {
    if (width !== ROOM.width || rows.length !== ROOM.height)
      faults.add(map, `a room is ${ROOM.width} by ${ROOM.height} tiles`);
    if (count(START) + count(EXIT) > 0) faults.add(map, "a room holds no Mario and no exit");
    return;
  }
  if (width > LEVEL.width || rows.length > LEVEL.height)
    faults.add(map, `a whole level is at most ${LEVEL.width} by ${LEVEL.height} tiles`);
  if (count(START) !== 1 || count(EXIT) !== 2)
    faults.add(map, `a whole level holds one Mario (${START}) and two exits (${EXIT})`);
}
