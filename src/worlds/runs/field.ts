import { costField } from "../../engine/cost-field";
import type { Point } from "../../engine/geometry";
import { shuffled, type Random } from "../../engine/random";
import { PrincessPeach } from "../../game/actors/princess-peach";
import type { ActorKind } from "../../game/content/kind";
import { Coin } from "../../game/items/coin";
import { mustFall } from "../../game/objectives";
import { isStompable } from "../../game/roles/actor-roles";
import { Status } from "../../game/status";
import { refuse } from "../../support/input-error";
import { staysPut } from "../checker/survey";
import type { Stop } from "./itinerary";
import { chooseRooms, enemyOf, STACK } from "./rooms";
import { find, put, type Rows } from "./rows";
import { EXIT, LEVEL, ROOM, SPOT, START, type Run, type RunLevel } from "./run-file";

const STRIP = 3;
const COLUMNS = 3;
const MIDDLE = Math.floor(LEVEL.height / 2);
const EXIT_ROWS = [2, 8];
/** After so many fields that would not do, the last is cleared until it does. */
const TRIES = 30;

export interface FieldOrder {
  readonly stop: Stop;
  readonly goal: RunLevel["goals"][number];
  readonly enemies: number;
  /** What is to lie on its spots. */
  readonly treasures: readonly string[];
}

/** A level of six rooms between Mario's start and the exits, with a way to all that it needs. */
export function drawField(order: FieldOrder, run: Run, dice: Random): Rows {
  for (let tries = 1; ; tries++) {
    const rows = assemble(order, run, dice);
    const needs = placeTreasures(rows, order, dice);
    const cutOff = (): Point[] => {
      const isReached = footholds(rows, run, order.goal !== "escort");
      const foes = order.goal === "sweep" ? find(rows, (glyph) => isFoe(glyph, run)) : [];
      return [...(needs ?? []), ...foes, ...find(rows, (glyph) => glyph === EXIT)].filter(
        (tile) => !isReached(tile),
      );
    };
    if (needs && cutOff().length === 0) return rows;
    if (tries < TRIES) continue;
    for (const tile of cutOff()) clearRowTo(tile, rows, run);
    if (needs) return rows;
    refuse(`the rooms of ${order.stop.name} have too few spots (${SPOT}) for its key and prize`);
  }
}

const isFoe = (glyph: string, run: Run): boolean => {
  const enemy = enemyOf(glyph, run);
  return enemy !== undefined && mustFall(enemy.specimen);
};

/** A shell wakes again, so the room would not stay clear. */
const leavesShell = (enemy: ActorKind["specimen"]): boolean =>
  enemy.hasCapability(Status.Demolishes) && enemy.hasCapability(Status.Bounty);

function assemble({ stop, goal, enemies }: FieldOrder, run: Run, dice: Random): Rows {
  const rows: Rows = Array.from({ length: LEVEL.height }, () =>
    new Array<string>(LEVEL.width).fill("."),
  );
  // A room that must be cleared holds only what a stomp ends, since there may be no pit or shell.
  const suits = ({ specimen }: ActorKind): boolean =>
    goal !== "sweep" || !mustFall(specimen) || (isStompable(specimen) && !leavesShell(specimen));
  const rooms = chooseRooms(stop, STACK * COLUMNS, enemies, run, dice, suits);
  for (let column = 0; column < COLUMNS; column++) {
    const stack = shuffled(rooms.slice(STACK * column, STACK * (column + 1)), dice).map(
      (room) => room.rows,
    );
    // The row that two rooms leave over lies above, between or below them, so that no seam runs right across.
    const spare = new Array<string>(ROOM.width).fill(dice.pick(Array.from(stop.world.fill)) ?? ".");
    const strip = stack.toSpliced(dice.between(0, STACK), 0, [spare]).flat();
    strip.forEach((row, y) => rows[y]?.splice(STRIP + column * ROOM.width, ROOM.width, ...row));
  }
  const start = dice.between(3, LEVEL.height - 4);
  put(rows, { x: 0, y: start }, START);
  if (goal === "escort") put(rows, { x: 0, y: start + 1 }, PrincessPeach.nature.glyph);
  for (const y of EXIT_ROWS) put(rows, { x: LEVEL.width - 1, y }, EXIT);
  return rows;
}

/**
 * Each treasure lies across the field from the one before, so that no straight way passes them all.
 * The spots left over get a coin or nothing. Returns nothing if the spots are too few.
 */
function placeTreasures(rows: Rows, { treasures }: FieldOrder, dice: Random): Point[] | undefined {
  let spots = shuffled(
    find(rows, (glyph) => glyph === SPOT),
    dice,
  );
  const taken: Point[] = [];
  for (const treasure of treasures) {
    const last = taken.at(-1);
    const [row, apart] = last ? [last.y, ROOM.height + 1] : [MIDDLE, MIDDLE / 2];
    const spot = spots.find(({ y }) => Math.abs(y - row) >= apart) ?? spots[0];
    if (!spot) return undefined;
    put(rows, spot, treasure);
    taken.push(spot);
    spots = spots.filter((other) => other !== spot);
  }
  for (const spot of spots) put(rows, spot, dice.chance(0.5) ? Coin.nature.glyph : ".");
  return taken;
}

/** Whether a tile is sure ground for any hero: nothing that slides, crumbles or stands there for good. */
function isFirm(glyph: string, run: Run): boolean {
  const { terrain, contents } = run.meanings.get(glyph) ?? {};
  if (!terrain || glyph === EXIT) return true;
  const actor = contents?.actor?.specimen;
  return (
    terrain.appearance.isPlain === true &&
    !contents?.ground &&
    !(actor && staysPut(actor) && !actor.hasCapability(Status.Captive))
  );
}

/** Where Mario can get by steps on firm ground, and perhaps by leaps from it to more. */
function footholds(rows: Rows, run: Run, mayLeap: boolean): (tile: Point) => boolean {
  const at = (x: number, y: number): string => rows[y]?.[x] ?? "";
  const canLeapOver = (x: number, y: number): boolean =>
    mayLeap && run.meanings.get(at(x, y))?.terrain.hasCapability(Status.Towering) !== true;
  const sources = find(rows, (glyph) => glyph === START).map((tile) => ({ ...tile, cost: 0 }));
  const field = costField(
    LEVEL,
    sources,
    (x, y) => (isFirm(at(x, y), run) ? 1 : Infinity),
    canLeapOver,
  );
  return (tile) => field(tile) < Infinity;
}

function clearRowTo({ x, y }: Point, rows: Rows, run: Run): void {
  for (let across = STRIP; across <= x; across++) {
    if (!isFirm(rows[y]?.[across] ?? "", run)) put(rows, { x: across, y }, ".");
  }
}
