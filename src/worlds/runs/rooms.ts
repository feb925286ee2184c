import { opposite, type Direction } from "../../engine/geometry";
import { shuffled, type Random } from "../../engine/random";
import type { ActorKind } from "../../game/content/kind";
import { mustBeDefeated } from "../../game/objectives";
import { isStompable } from "../../editions/adventure/rules/roles";
import { isOriented } from "../../game/roles";
import { Status } from "../../game/status";
import type { Stop } from "./itinerary";
import type { Rows } from "../levels/rows";
import { piecesOf, type DrawnPiece, type LevelGoal, type Run } from "./run-file";

/** A level's rooms stand in columns. */
export const ROOMS_PER_COLUMN = 2;
export const ROOM_COLUMNS = 3;
const ROOMS_PER_LEVEL = ROOMS_PER_COLUMN * ROOM_COLUMNS;

/** A slot draws this many pieces by weight, and takes the one nearest to its share of the enemies. */
const CANDIDATES = 4;

/** A piece that is ready to be placed: its `one-of` digits are filled in, and it may be mirrored. */
export interface Room {
  readonly piece: DrawnPiece;
  readonly rows: Rows;
  readonly enemies: number;
}

type EnemyTest = (enemy: ActorKind) => boolean;

export function enemyOf(glyph: string, run: Run): ActorKind | undefined {
  const actor = run.meanings.get(glyph)?.contents?.actor;
  return actor?.prototype.hasCapability(Status.Hostile) ? actor : undefined;
}

/**
 * Chooses a level's rooms from west to east, with about so many enemies in all. A new kind of enemy
 * appears first in the room that introduces it, and after that only in columns further east.
 */
export function chooseRooms(
  stop: Stop,
  goal: LevelGoal,
  enemies: number,
  run: Run,
  random: Random,
): Room[] {
  const pieces = piecesOf(run, stop.world, "room");
  const rooms = introducedAt(stop).flatMap((kind) => {
    const piece = random.weighted(pieces.filter(({ meets }) => meets === kind));
    return (piece && layOutPiece(piece, run, random, () => true)) ?? [];
  });
  while (rooms.length < ROOMS_PER_LEVEL) {
    const isAllowed = allowedEnemies(stop, goal, rooms.length);
    const unused = pieces.flatMap((piece) => {
      const isUnused = !piece.meets && !rooms.some((room) => room.piece === piece);
      const room = isUnused ? layOutPiece(piece, run, random, isAllowed) : undefined;
      return room ? { room, weight: piece.weight } : [];
    });
    const placed = rooms.reduce((sum, room) => sum + room.enemies, 0);
    const share = (enemies - placed) / (ROOMS_PER_LEVEL - rooms.length);
    const [best] = Array.from({ length: CANDIDATES }, () => random.weighted(unused) ?? [])
      .flat()
      .sort((a, b) => Math.abs(a.room.enemies - share) - Math.abs(b.room.enemies - share));
    if (!best) break;
    const roamers = Array.from(stop.world.roamers ?? best.room.rows.flat()).filter((glyph) => {
      const enemy = enemyOf(glyph, run);
      return enemy !== undefined && mustBeDefeated(enemy.prototype) && isAllowed(enemy);
    });
    rooms.push(withMoreEnemies(best.room, Math.round(share), roamers, random));
  }
  return rooms;
}

/** Every room that `chooseRooms` could put into a level, whatever the seed. */
export function possibleRooms(stop: Stop, goal: LevelGoal, run: Run): DrawnPiece[] {
  const pieces = piecesOf(run, stop.world, "room");
  const introduced = introducedAt(stop);
  const introductions = pieces.filter(({ meets }) => meets && introduced.includes(meets));
  const filled = introduced.filter((kind) => pieces.some(({ meets }) => meets === kind)).length;
  const fitting = (slot: number): DrawnPiece[] => {
    const isAllowed = allowedEnemies(stop, goal, slot);
    return pieces.filter((piece) => !piece.meets && !blockingEnemy(piece, run, isAllowed));
  };
  // A later slot may allow more enemies, but it is reached only if the earlier ones can be filled.
  let others: DrawnPiece[] = [];
  for (let slot = filled; slot < ROOMS_PER_LEVEL && others.length >= slot - filled; slot++)
    others = fitting(slot);
  return [...introductions, ...others];
}

/** An enemy that keeps a piece out of a level, if there is one that no `one-of` choice avoids. */
export function blockingEnemy(
  piece: DrawnPiece,
  run: Run,
  isAllowed: EnemyTest,
): ActorKind | undefined {
  const choices = piece["one-of"];
  const drawn = piece.rows.flat().filter((glyph) => !(glyph in choices));
  for (const glyphs of [...new Set(drawn), ...Object.values(choices)]) {
    const enemies = Array.from(glyphs, (glyph) => enemyOf(glyph, run));
    if (enemies.every((enemy) => enemy && !isAllowed(enemy))) return enemies[0];
  }
  return undefined;
}

/** Fills in a piece's `one-of` digits and may mirror it. It fails if an enemy is not allowed. */
export function layOutPiece(
  piece: DrawnPiece,
  run: Run,
  random: Random,
  isAllowed: EnemyTest,
): Room | undefined {
  const fits = (glyph: string): boolean => {
    const enemy = enemyOf(glyph, run);
    return !enemy || isAllowed(enemy);
  };
  const chosen = new Map(
    Object.entries(piece["one-of"]).map(([digit, glyphs]) => [
      digit,
      random.pick(Array.from(glyphs).filter(fits)),
    ]),
  );
  if ([...chosen.values()].includes(undefined)) return undefined;
  let rows = piece.rows.map((row) => row.map((glyph) => chosen.get(glyph) ?? glyph));
  const tiles = rows.flat();
  if (!tiles.every(fits)) return undefined;
  if (random.chance(0.5)) rows = reverseConveyors(rows.toReversed(), "n", run);
  // An arena or a shop is never mirrored from left to right, so that Mario starts in the west.
  if (piece.role === "room" && random.chance(0.5))
    rows = reverseConveyors(
      rows.map((row) => row.toReversed()),
      "e",
      run,
    );
  return { piece, rows, enemies: tiles.filter((glyph) => enemyOf(glyph, run)).length };
}

/** A `sweep` level may have no pit or shell, so a stomp alone must defeat each of its enemies. */
export function suitsGoal({ prototype: enemy }: ActorKind, goal: LevelGoal): boolean {
  // A shell wakes again, so a room with a Koopa would not stay clear.
  const leavesShell =
    enemy.hasCapability(Status.BreaksBricks) && enemy.hasCapability(Status.Bounty);
  return goal !== "sweep" || !mustBeDefeated(enemy) || (isStompable(enemy) && !leavesShell);
}

const introducedAt = ({ level }: Stop): string[] => (level?.meets ?? []).slice(0, ROOMS_PER_LEVEL);

/** A room may hold the kinds that earlier levels, or earlier columns of this one, have introduced. */
function allowedEnemies(stop: Stop, goal: LevelGoal, slot: number): EnemyTest {
  const known = [...stop.met, ...introducedAt(stop).slice(0, slot - (slot % ROOMS_PER_COLUMN))];
  return (enemy) => known.includes(enemy.id) && suitsGoal(enemy, goal);
}

/** In a piece that was mirrored along an axis, a conveyor on that axis must run the other way. */
function reverseConveyors(rows: Rows, axis: Direction, run: Run): Rows {
  const reverse = (glyph: string): string => {
    const { terrain, contents } = run.meanings.get(glyph) ?? {};
    const ground = contents?.ground?.prototype ?? terrain;
    if (!ground || !isOriented(ground)) return glyph;
    const [forth, back] = [ground.glyphs[axis], ground.glyphs[opposite(axis)]];
    return (glyph === forth ? back : glyph === back ? forth : undefined) ?? glyph;
  };
  return rows.map((row) => row.map(reverse));
}

/** Puts roamers on a room's bare tiles until it has its share of the enemies. */
function withMoreEnemies(
  room: Room,
  share: number,
  roamers: readonly string[],
  random: Random,
): Room {
  const bare = shuffled(
    room.rows.flatMap((row) => row.flatMap((glyph, x) => (glyph === "." ? { row, x } : []))),
    random,
  ).slice(0, roamers.length > 0 ? Math.max(0, share - room.enemies) : 0);
  for (const { row, x } of bare) row[x] = random.pick(roamers) ?? ".";
  return { ...room, enemies: room.enemies + bare.length };
}
