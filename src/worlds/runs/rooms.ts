import { opposite, type Direction } from "../../engine/geometry";
import { shuffled, type Random } from "../../engine/random";
import type { ActorKind } from "../../game/content/kind";
import { mustFall } from "../../game/objectives";
import { isOriented } from "../../game/roles/ground-roles";
import { Status } from "../../game/status";
import type { Stop } from "./itinerary";
import type { Rows } from "./rows";
import { piecesOf, type DrawnPiece, type Run } from "./run-file";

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
  let rows = piece.rows.map((row) => row.map((glyph) => chosen.get(glyph) ?? glyph));
  const tiles = rows.flat();
  if (!tiles.every(isAllowed)) return undefined;
  if (dice.chance(0.5)) rows = turnedRound(rows.toReversed(), "n", run);
  // A whole level keeps its start in the west.
  if (piece.role === "room" && dice.chance(0.5))
    rows = turnedRound(
      rows.map((row) => row.toReversed()),
      "e",
      run,
    );
  return { piece, rows, enemies: tiles.filter((glyph) => enemyOf(glyph, run)).length };
}

/** In a mirrored piece, a conveyor along the mirror's axis runs the other way. */
function turnedRound(rows: Rows, axis: Direction, run: Run): Rows {
  const turn = (glyph: string): string => {
    const { terrain, contents } = run.meanings.get(glyph) ?? {};
    const ground = contents?.ground?.specimen ?? terrain;
    if (!ground || !isOriented(ground)) return glyph;
    const [forth, back] = [ground.glyphs[axis], ground.glyphs[opposite(axis)]];
    return (glyph === forth ? back : glyph === back ? forth : undefined) ?? glyph;
  };
  return rows.map((row) => row.map(turn));
}

/** Of this many pieces drawn by weight, a slot takes the one nearest to its share of the enemies. */
const CANDIDATES = 4;

/** A room short of its share gets more enemies, on its bare ground. */
function reinforced(room: Room, share: number, roamers: readonly string[], dice: Random): Room {
  const bare = shuffled(
    room.rows.flatMap((row) => row.flatMap((glyph, x) => (glyph === "." ? { row, x } : []))),
    dice,
  ).slice(0, roamers.length > 0 ? Math.max(0, share - room.enemies) : 0);
  for (const { row, x } of bare) row[x] = dice.pick(roamers) ?? ".";
  return { ...room, enemies: room.enemies + bare.length };
}

/** The rooms that lie one above the other. */
export const STACK = 2;

/**
 * So many rooms from west to east, with about so many enemies in all. Each new enemy comes first in
 * the room that introduces it, and then only in rooms further east.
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
  const meets = (stop.level?.meets ?? []).slice(0, slots);
  const rooms = meets.flatMap((kind) => {
    const piece = dice.weighted(pieces.filter((it) => it.meets === kind));
    return (piece && layOutPiece(piece, run, dice, () => true)) ?? [];
  });
  while (rooms.length < slots) {
    const known = [...stop.met, ...meets.slice(0, rooms.length - (rooms.length % STACK))];
    const isKnown = (enemy: ActorKind): boolean => known.includes(enemy.name) && suits(enemy);
    const unused = pieces.flatMap((piece) => {
      const isFresh = !piece.meets && !rooms.some((room) => room.piece === piece);
      const room = isFresh ? layOutPiece(piece, run, dice, isKnown) : undefined;
      return room ? { room, weight: piece.weight } : [];
    });
    const share =
      (enemies - rooms.reduce((sum, room) => sum + room.enemies, 0)) / (slots - rooms.length);
    const [best] = Array.from({ length: CANDIDATES }, () => dice.weighted(unused) ?? [])
      .flat()
      .sort((a, b) => Math.abs(a.room.enemies - share) - Math.abs(b.room.enemies - share));
    if (!best) break;
    const roamers = Array.from(stop.world.roamers ?? best.room.rows.flat()).filter((glyph) => {
      const enemy = enemyOf(glyph, run);
      return enemy !== undefined && mustFall(enemy.specimen) && isKnown(enemy);
    });
    rooms.push(reinforced(best.room, Math.round(share), roamers, dice));
  }
  return rooms;
}
