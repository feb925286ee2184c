import { shuffled, type Random } from "../../engine/random";
import type { ActorKind } from "../../game/content/kind";
import { Status } from "../../game/status";
import type { Stop } from "./itinerary";
import { piecesOf } from "./run-faults";
import type { DrawnPiece, Run } from "./run-file";

export type Rows = string[][];

/** A piece as it is to be laid: its digits chosen, and perhaps mirrored. */
export interface Room {
  readonly piece: DrawnPiece;
  readonly rows: Rows;
  readonly enemies: number;
}

export function enemyOf(glyph: string, run: Run): ActorKind | undefined {
  const actor = run.meanings.get(glyph)?.contents?.actor;
  return actor?.specimen.hasCapability(Status.Hostile) ? actor : undefined;
}

export function layOutPiece(
  piece: DrawnPiece,
  run: Run,
  dice: Random,
  allows: (enemy: ActorKind) => boolean,
): Room | undefined {
  const isAllowed = (glyph: string): boolean => {
    const enemy = enemyOf(glyph, run);
    return !enemy || allows(enemy);
  };
  const chosen = new Map(
    Object.entries(piece["one-of"]).map(([digit, glyphs]) => [
      digit,
      dice.pick(Array.from(glyphs).filter(isAllowed)),
    ]),
  );
  if ([...chosen.values()].includes(undefined)) return undefined;
  const rows = piece.rows.map((row) => row.map((glyph) => chosen.get(glyph) ?? glyph));
  const tiles = rows.flat();
  if (!tiles.every(isAllowed)) return undefined;
  if (dice.chance(0.5)) rows.reverse();
  // A whole level keeps its start in the west.
  if (piece.role === "room" && dice.chance(0.5)) for (const row of rows) row.reverse();
  return { piece, rows, enemies: tiles.filter((glyph) => enemyOf(glyph, run)).length };
}

/** Of this many pieces drawn by weight, a slot takes the one nearest to its share of the enemies. */
const CANDIDATES = 4;

/**
 * So many rooms with about so many enemies in all. Each new enemy comes in the room that introduces
 * it, and the other rooms hold only those of earlier levels.
 */
export function chooseRooms(
  stop: Stop,
  slots: number,
  enemies: number,
  run: Run,
  dice: Random,
  suits: (enemy: ActorKind) => boolean,
): Room[] {
  const pieces = piecesOf(run, stop.world).filter(({ role }) => role === "room");
  const rooms = (stop.level?.meets ?? []).slice(0, slots).flatMap((kind) => {
    const piece = dice.weighted(pieces.filter(({ meets }) => meets === kind));
    return (piece && layOutPiece(piece, run, dice, () => true)) ?? [];
  });
  const isKnown = (enemy: ActorKind): boolean => stop.met.includes(enemy.name) && suits(enemy);
  let unused = pieces.flatMap((piece) => {
    const room = piece.meets ? undefined : layOutPiece(piece, run, dice, isKnown);
    return room ? { room, weight: piece.weight } : [];
  });
  while (rooms.length < slots && unused.length > 0) {
    const share =
      (enemies - rooms.reduce((sum, room) => sum + room.enemies, 0)) / (slots - rooms.length);
    const [best] = Array.from({ length: CANDIDATES }, () => dice.weighted(unused) ?? [])
      .flat()
      .sort((a, b) => Math.abs(a.room.enemies - share) - Math.abs(b.room.enemies - share));
    if (best) rooms.push(best.room);
    unused = unused.filter((other) => other !== best);
  }
  return shuffled(rooms, dice);
}
