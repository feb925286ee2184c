import type { Fault } from "../../support/input-error";
import { FaultList } from "../../support/toml/fault-list";
import { quote, quoteCharacter } from "../../support/user-text";
import { checkWorld, type CheckResult } from "../checker/check-world";
import { readEntry } from "../reading/legend-entry";
import { TWO_MARIOS } from "../reading/mario-start";
import { checkPiece, type PieceUse } from "./check-pieces";
import { checkInSteps, SAMPLE_SEEDS, type Reading, type RunProblem } from "../levels/check-steps";
import { Itinerary, stopsOn, type Stop } from "./itinerary";
import { LevelMaker } from "./levels";
import { noRoomFault, whyRoomIsUnused } from "./missing-rooms";
import { readRunLeniently } from "./read-run";
import { possibleRooms } from "./rooms";
import { pathOfLevel, piecesOf, type DrawnPiece, type Run } from "./run-file";

/**
 * Checks a run in three steps, and stops after the first that finds an error: the file's form, each
 * of its parts alone, and the levels that a few seeds put together from the parts.
 */
export function checkRun(text: string): CheckResult {
  const read = (): Reading<Run> => {
    const { run, faults } = readRunLeniently(text);
    return { file: run, faults };
  };
  return checkInSteps(read, [checkParts, checkSampleLevels]);
}

/** Finds the part of a run that has the same fault as one of its generated levels. */
export function findFaultyPart(run: Run, fault: string): Fault | undefined {
  const faults = new FaultList(run.locate);
  for (const { where, message } of checkParts(run))
    if (message.endsWith(fault)) faults.add(where, message);
  return faults.list()[0];
}

/** No seed is involved here, so a piece is checked however rarely it is drawn. */
function* checkParts(run: Run): Generator<RunProblem> {
  const itinerary = new Itinerary(run, "");
  const stops = everyStop(itinerary);
  yield* checkRoomSupply(stops, run);
  yield* checkFillers(run);
  for (const piece of run.pieces) {
    if (!run.world.some((world) => piecesOf(run, world, piece.role).includes(piece))) continue;
    const uses = stops
      .filter(({ level }) =>
        piece.role === "shop" ? !level : piece.role === "arena" && level?.goals.includes("boss"),
      )
      .filter(({ world }) => piecesOf(run, world, piece.role).includes(piece))
      .map((stop): PieceUse => ({ world: stop.world, exits: itinerary.after(stop).length }));
    yield* checkPiece(piece, uses, run);
  }
}

/** Each level and shop, once for each set of enemies that a player can have met before it. */
function everyStop(itinerary: Itinerary): Stop[] {
  const stops = stopsOn(itinerary, 0).slice(0, 1);
  for (const stop of stops) {
    for (const next of itinerary.after(stop)) {
      const isSame = ({ world, level, met }: Stop): boolean =>
        world === next.world && level === next.level && met.join() === next.met.join();
      if (!stops.some(isSame)) stops.push(next);
    }
  }
  return stops;
}

/** Finds the levels that no room fits, and the rooms that fit no level. */
function* checkRoomSupply(stops: readonly Stop[], run: Run): Generator<RunProblem> {
  const used = new Set<DrawnPiece>();
  const blamed = new Set<unknown>();
  for (const stop of stops) {
    for (const goal of new Set(stop.level?.goals)) {
      if (goal === "boss") continue;
      const rooms = possibleRooms(stop, goal, run);
      for (const room of rooms) used.add(room);
      if (rooms.length > 0) continue;
      const { path, message } = noRoomFault(stop, goal, run);
      blamed.add(piecesOf(run, stop.world, "room")[0]);
      yield { severity: "error", where: path, message };
    }
  }
  for (const [index, piece] of run.pieces.entries()) {
    if (piece.role !== "room" || piece.weight === 0 || used.has(piece) || blamed.has(piece))
      continue;
    const known = stops
      .filter(({ world }) => piece.worlds.length === 0 || piece.worlds.includes(world.id))
      .flatMap(({ met, level }) => [...met, ...(level?.meets ?? [])]);
    const cause = whyRoomIsUnused(piece, [...new Set(known)], run);
    const message = `the room ${quote(piece.name)} is never used: ${cause}`;
    yield { severity: "warning", where: ["piece", index], message };
  }
}

/** Checks what goes into a level from outside its pieces: the prizes, and each world's ground. */
function* checkFillers(run: Run): Generator<RunProblem> {
  const { content, meanings } = run;
  for (const [index, { items }] of run.prize.entries()) {
    const where = ["prize", index, "items"];
    const faults = new FaultList(run.locate);
    const { actor } = readEntry(items, where, content, faults);
    for (const { message } of faults.list()) yield { severity: "error", where, message };
    if (actor === content.hero)
      yield { severity: "error", where, message: `this prize makes ${TWO_MARIOS}` };
  }
  for (const [index, world] of run.world.entries()) {
    for (const key of ["fill", "ground"] as const) {
      const mario = Array.from(world[key]).find(
        (glyph) => meanings.get(glyph)?.contents?.actor === content.hero,
      );
      const where = ["world", index, key];
      if (mario)
        yield { severity: "error", where, message: `${quoteCharacter(mario)} makes ${TWO_MARIOS}` };
    }
  }
}

/** Some faults show only when rooms, ranks and wares come together. Each is told for one seed. */
function* checkSampleLevels(run: Run): Generator<RunProblem> {
  const failed = new Set<string>();
  for (let index = 0; index < Math.max(SAMPLE_SEEDS, run.rank.length); index++) {
    const [seed, rank] = [String(index + 1), 1 + (index % run.rank.length)];
    const maker = new LevelMaker(run, seed, { rank });
    for (const stop of stopsOn(maker.itinerary, index % 2)) {
      const { world, level, name } = stop;
      const where = level ? pathOfLevel(run, world, level) : ["shop"];
      const [error] = failed.has(where.join()) ? [] : checkWorld(maker.make(stop)).errors;
      if (!error) continue;
      failed.add(where.join());
      const game = `seed ${seed}${rank > 1 ? ` at rank ${rank}` : ""}`;
      yield { severity: "error", where, message: `${name} of ${game}: ${error.message}` };
    }
  }
}
