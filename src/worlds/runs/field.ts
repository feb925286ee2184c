import { costField } from "../../engine/cost-field";
import type { Point } from "../../engine/geometry";
import { shuffled, type Random } from "../../engine/random";
import { PEACH } from "../../game/actors/princess-peach";
import { COIN } from "../../game/items/coin";
import { mustBeDefeated } from "../../game/objectives";
import { Status } from "../../game/status";
import { refuse } from "../../support/input-error";
import { isImmovable } from "../checker/zone-survey";
import { isBossLevel, type Stop } from "./itinerary";
import { noRoomFault } from "./missing-rooms";
import { chooseRooms, enemyOf, ROOM_COLUMNS, ROOMS_PER_COLUMN } from "./rooms";
import { findTiles, setTile, type Rows, START } from "../levels/rows";
import { EXIT, LEVEL, ROOM, SPOT, type LevelGoal, type Run } from "./run-file";

/** The width of the bare strip where Mario starts, and of the one with the exits. */
const MARGIN = 3;
const MIDDLE_ROW = Math.floor(LEVEL.height / 2);
const EXIT_ROWS = [2, 8];
/** If this many fields in a row are unplayable, the last one is repaired instead of drawn again. */
const TRIES = 30;

export interface FieldSpec {
  readonly stop: Stop;
  readonly goal: LevelGoal;
  readonly enemies: number;
  /** The glyphs of the keys and the prize, which go on the rooms' spots. */
  readonly treasures: readonly string[];
}

/**
 * Draws a field: a level of up to six rooms between Mario's start and the exits. Mario can reach its
 * treasures and exits over plain ground, and in a `sweep` its enemies too.
 */
export function drawField(spec: FieldSpec, run: Run, random: Random): Rows {
  for (let tries = 1; ; tries++) {
    const rows = assembleRooms(spec, run, random);
    if (tries === TRIES) addMissingSpots(rows, spec.treasures.length, random);
    const treasures = placeTreasures(rows, spec.treasures, random);
    if (!treasures) continue;
    const canReach = reachableTiles(rows, run, spec.goal !== "escort");
    const enemies = spec.goal === "sweep" ? findTiles(rows, (it) => isTarget(it, run)) : [];
    const exits = findTiles(rows, (glyph) => glyph === EXIT);
    const cutOff = [...treasures, ...enemies, ...exits].filter((tile) => !canReach(tile));
    if (cutOff.length > 0 && tries < TRIES) continue;
    for (const tile of cutOff) clearRowTo(tile, rows, run);
    return rows;
  }
}

function isTarget(glyph: string, run: Run): boolean {
  const enemy = enemyOf(glyph, run);
  return enemy !== undefined && mustBeDefeated(enemy.prototype);
}

function assembleRooms({ stop, goal, enemies }: FieldSpec, run: Run, random: Random): Rows {
  const rows: Rows = Array.from({ length: LEVEL.height }, () =>
    new Array<string>(LEVEL.width).fill("."),
  );
  const rooms = chooseRooms(stop, goal, enemies, run, random);
  // Release 0.1.0 played a bare field where a level mixed `boss` with another goal, so that stays.
  if (rooms.length === 0 && !(stop.level && isBossLevel(stop.level))) {
    const { path, message } = noRoomFault(stop, goal, run);
    refuse(message, run.locate({ path }));
  }
  for (let column = 0; column < ROOM_COLUMNS; column++) {
    const first = ROOMS_PER_COLUMN * column;
    const stack = shuffled(rooms.slice(first, first + ROOMS_PER_COLUMN), random).map(
      (room) => room.rows,
    );
    // Two rooms leave one row over. Its place varies, so that no seam runs across the whole level.
    const fill = random.pick(Array.from(stop.world.fill)) ?? ".";
    const spare = new Array<string>(ROOM.width).fill(fill);
    const strip = stack.toSpliced(random.between(0, ROOMS_PER_COLUMN), 0, [spare]).flat();
    strip.forEach((row, y) => rows[y]?.splice(MARGIN + column * ROOM.width, ROOM.width, ...row));
  }
  const start = random.between(3, LEVEL.height - 4);
  setTile(rows, { x: 0, y: start }, START);
  if (goal === "escort") setTile(rows, { x: 0, y: start + 1 }, PEACH.glyph);
  for (const y of EXIT_ROWS) setTile(rows, { x: LEVEL.width - 1, y }, EXIT);
  return rows;
}

/** Where the rooms have too few spots, bare tiles become spots. The eastern margin always has some. */
function addMissingSpots(rows: Rows, needed: number, random: Random): void {
  const missing = needed - findTiles(rows, (glyph) => glyph === SPOT).length;
  if (missing <= 0) return;
  const bare = findTiles(rows, (glyph) => glyph === ".").filter(({ x }) => x >= MARGIN);
  for (const tile of shuffled(bare, random).slice(0, missing)) setTile(rows, tile, SPOT);
}

/**
 * Puts each treasure across the field from the one before, so that no straight walk passes them all.
 * Half of the other spots get a coin. It returns the treasures' tiles, or undefined if spots run out.
 */
function placeTreasures(
  rows: Rows,
  treasures: readonly string[],
  random: Random,
): Point[] | undefined {
  let spots = shuffled(
    findTiles(rows, (glyph) => glyph === SPOT),
    random,
  );
  const taken: Point[] = [];
  for (const treasure of treasures) {
    const last = taken.at(-1);
    const [row, apart] = last ? [last.y, ROOM.height + 1] : [MIDDLE_ROW, MIDDLE_ROW / 2];
    const spot = spots.find(({ y }) => Math.abs(y - row) >= apart) ?? spots[0];
    if (!spot) return undefined;
    setTile(rows, spot, treasure);
    taken.push(spot);
    spots = spots.filter((other) => other !== spot);
  }
  for (const spot of spots) setTile(rows, spot, random.chance(0.5) ? COIN.glyph : ".");
  return taken;
}

/** Whether any hero can rely on a tile: it does not slide or crumble, and no fixed actor is on it. */
function isFirm(glyph: string, run: Run): boolean {
  const { terrain, contents } = run.meanings.get(glyph) ?? {};
  if (!terrain || glyph === EXIT) return true;
  const actor = contents?.actor?.prototype;
  return (
    terrain.appearance.isPlain === true &&
    !contents?.ground &&
    !(actor && isImmovable(actor) && !actor.hasCapability(Status.Captive))
  );
}

/** Returns a test of whether Mario can get to a tile while he stands only on firm ground. */
function reachableTiles(rows: Rows, run: Run, mayLeap: boolean): (tile: Point) => boolean {
  const at = (x: number, y: number): string => rows[y]?.[x] ?? "";
  const canLeapOver = (x: number, y: number): boolean =>
    mayLeap && run.meanings.get(at(x, y))?.terrain.hasCapability(Status.BlocksLeaps) !== true;
  const starts = findTiles(rows, (glyph) => glyph === START).map((tile) => ({ ...tile, cost: 0 }));
  const costTo = costField(
    LEVEL,
    starts,
    (x, y) => (isFirm(at(x, y), run) ? 1 : Infinity),
    canLeapOver,
  );
  return (tile) => costTo(tile) < Infinity;
}

/** Clears every obstacle in a tile's row, from the western margin up to that tile. */
function clearRowTo({ x, y }: Point, rows: Rows, run: Run): void {
  for (let across = MARGIN; across <= x; across++) {
    if (!isFirm(rows[y]?.[across] ?? "", run)) setTile(rows, { x: across, y }, ".");
  }
}
