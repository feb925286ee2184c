import type { Point } from "../../engine/geometry";
import type { WorldPlan } from "../../game/content/plan";
import { DIRT } from "../../game/grounds/dirt";
import { exit as exitKind } from "../../editions/adventure/grounds";
import { LIMITS } from "../../support/limits";
import { FaultList } from "../../support/toml/fault-list";
import { quote } from "../../support/user-text";
import { ZoneSurvey } from "../checker/zone-survey";
import { findObstacles } from "../checker/winnability";
import { readGrid, tileLocator } from "../reading/grid";
import type { GlyphTable } from "../reading/legend";
import { placeMario } from "../reading/mario-start";
import { linkPipes } from "../reading/pipe-links";
import type { RunProblem } from "../levels/check-steps";
import { closedExit } from "./levels";
import { findTiles, setTile, type Rows } from "../levels/rows";
import { EXIT, SPOT, type DrawnPiece, type Run, type RunWorld } from "./run-file";

/** One way in which a run uses an arena or a shop: in some world, with so many open exits. */
export interface PieceUse {
  readonly world: RunWorld;
  readonly exits: number;
}

/** Puts one piece through the world checker, with each of its `one-of` choices and in each use. */
export function* checkPiece(
  piece: DrawnPiece,
  uses: readonly PieceUse[],
  run: Run,
): Generator<RunProblem> {
  const path = ["piece", run.pieces.indexOf(piece)];
  const placeOf = tileLocator(piece.map, [...path, "map"]);
  const subject = `the ${piece.role} ${quote(piece.name)}`;
  const { variants, isComplete } = variantsOf(piece);
  if (!isComplete) {
    const message = `${subject} has more than ${LIMITS.pieceVariants} mixes of choices, so check tries each choice but not each mix`;
    yield { severity: "warning", where: [...path, "one-of"], message };
  }

  const tried = new Set<string>();
  const faultsIn = (rows: Rows, margin = 0): TileFault[] => {
    const text = rows.map((row) => row.join("")).join("\n");
    if (tried.has(text)) return [];
    tried.add(text);
    return checkMap(text, piece.role === "arena", run).map(({ tile: { x, y }, message }) => ({
      tile: { x: x - margin, y: y - margin },
      message,
    }));
  };
  for (const rows of variants) {
    const errors =
      piece.role === "room"
        ? faultsIn(inOpenField(rows), 1)
        : uses.flatMap((use) => withExits(rows, use, run).flatMap((level) => faultsIn(level)));
    for (const { tile, message } of errors)
      yield { severity: "error", where: placeOf(tile), message: `${subject}: ${message}` };
    if (errors.length > 0) return;
    if (!uses.some(({ exits }) => exits > 1)) continue;
    // With two open exits the level can be won by either, so one that is walled off is no error.
    for (const exit of findTiles(rows, (glyph) => glyph === EXIT)) {
      const alone = rows.map((row) => row.map((glyph) => (glyph === EXIT ? "." : glyph)));
      setTile(alone, exit, EXIT);
      const message = `${subject}: no way leads to this exit`;
      if (faultsIn(alone).length > 0) yield { severity: "warning", where: placeOf(exit), message };
    }
  }
}

interface TileFault {
  readonly tile: Point;
  readonly message: string;
}

/** A piece's map with its digits filled in, once for each mix of choices if those are few enough. */
function variantsOf(piece: DrawnPiece): { variants: Rows[]; isComplete: boolean } {
  const drawn = piece.rows.flat();
  const choices = Object.entries(piece["one-of"])
    .filter(([digit]) => drawn.includes(digit))
    .map(([digit, glyphs]) => ({ digit, glyphs: [...new Set(glyphs)] }));
  const counts = choices.map(({ glyphs }) => glyphs.length);
  const mixes = counts.reduce((product, count) => product * count, 1);
  const isComplete = mixes <= LIMITS.pieceVariants;
  const variants = Array.from({ length: isComplete ? mixes : Math.max(...counts) }, (_, number) => {
    // For all mixes, the number is read as one digit for each choice, like an odometer.
    let rest = number;
    const chosen = new Map<string, string | undefined>();
    for (const { digit, glyphs } of choices) {
      chosen.set(digit, glyphs[rest % glyphs.length]);
      if (isComplete) rest = Math.floor(rest / glyphs.length);
    }
    return piece.rows.map((row) => row.map((glyph) => chosen.get(glyph) ?? glyph));
  });
  return { variants, isComplete };
}

/** A room with a ring of dirt around it, on which Mario and an exit stand. */
function inOpenField(rows: Rows): Rows {
  const framed = rows.map((row) => [".", ...row, "."]);
  const edge = (framed[0] ?? []).map(() => ".");
  return [edge.with(0, MARIO).with(1, EXIT), ...framed, edge];
}

/** This glyph places the Mario who tries a room. No legend can define it, as one could "m". */
const MARIO = "\u0001";

/** Where only one exit is open, it is the upper one, and the piece may be turned upside down. */
function withExits(rows: Rows, { world, exits }: PieceUse, run: Run): Rows[] {
  if (exits > 1) return [rows];
  const tiles = findTiles(rows, (glyph) => glyph === EXIT);
  return [1, -1].map((down) => {
    const level = rows.map((row) => [...row]);
    const [, ...closed] = tiles.toSorted((a, b) => down * (a.y - b.y));
    for (const tile of closed)
      setTile(level, tile, closedExit(rows[tile.y - down]?.[tile.x], world, run));
    return level;
  });
}

/** Reads a map with the run's legend, and returns its faults of form or why it cannot be won. */
function checkMap(text: string, isArena: boolean, run: Run): TileFault[] {
  const { content } = run;
  const faults = new FaultList(({ cell }) => ({ line: cell?.row ?? 0, column: cell?.offset ?? 0 }));
  const parsed = readGrid({ name: "", text, path: [] }, legendOf(run), faults);
  const parsedZones = parsed ? [parsed] : [];
  const zones = placeMario(parsedZones, content.hero, faults);
  const pipes = linkPipes(parsedZones, faults);
  if (faults.count > 0)
    return faults
      .list()
      .map(({ line, column = 0, message }) => ({ tile: { x: column, y: line }, message }));

  const { goals } = content.edition;
  const goal = goals.find(({ name }) => name === (isArena ? "sweep" : "flag")) ?? goals[0];
  // An arena's level may have a clock, whose Lakitu the checker has to allow for.
  const clock = isArena ? LIMITS.runNumber : undefined;
  const plan: WorldPlan = {
    name: "",
    description: "",
    par: undefined,
    content,
    goal,
    clock,
    zones,
    pipes,
  };
  return [...findObstacles(zones.map((zone, index) => new ZoneSurvey(index, zone, plan)))]
    .filter(({ severity }) => severity === "error")
    .map(({ tile = { x: 0, y: 0 }, message }) => ({ tile, message }));
}

/** The run's legend, with the glyphs that only pieces use. */
function legendOf({ content, meanings }: Run): GlyphTable {
  const dirt = content.grounds.get(DIRT.id).prototype;
  const exit = content.grounds.get(exitKind.id).prototype;
  const mario = { actor: content.hero, items: [] };
  return {
    dirt,
    meanings: new Map([
      ...meanings,
      [SPOT, { terrain: dirt, contents: undefined }],
      [EXIT, { terrain: exit, contents: undefined }],
      [MARIO, { terrain: dirt, contents: mario }],
    ]),
  };
}
