import {
  DIRECTIONS,
  OFFSETS,
  samePoint,
  type Direction,
  type Point,
} from "../../../engine/geometry";
import type { Random } from "../../../engine/random";
import { hasHeading, isOriented } from "../../../game/roles";
import type { Rows } from "../../levels/rows";
import type { Quest } from "../file/quest-file";

const MIRRORS = [
  { scale: { x: -1, y: 1 }, turn: (rows: Rows): Rows => rows.map((row) => row.toReversed()) },
  { scale: { x: 1, y: -1 }, turn: (rows: Rows): Rows => rows.toReversed() },
];

/** Mirrors a map on each axis by chance, but not where something in it has no glyph for its image. */
export function mirrored(rows: Rows, quest: Quest, random: Random): Rows {
  return MIRRORS.reduce((map, { scale, turn }) => {
    if (random.chance(0.5)) return map;
    const images = map.map((row) => row.map((glyph) => imageOf(glyph, scale, quest) ?? ""));
    return images.flat().includes("") ? map : turn(images);
  }, rows);
}

/** The glyph of the same thing facing the mirrored way. A thing that faces no way is its own image. */
function imageOf(glyph: string, scale: Point, quest: Quest): string | undefined {
  const own = facingOf(glyph, quest);
  if (!own) return glyph;
  const { x, y } = OFFSETS[own.way];
  return [glyph, ...quest.meanings.keys()].find((other) => {
    const image = facingOf(other, quest);
    const way = { x: x * scale.x, y: y * scale.y };
    return image?.kind === own.kind && samePoint(OFFSETS[image.way], way);
  });
}

function facingOf(glyph: string, quest: Quest): { kind: string; way: Direction } | undefined {
  const { terrain, contents } = quest.meanings.get(glyph) ?? {};
  const actor = contents?.actor?.prototype;
  if (actor && hasHeading(actor))
    return { kind: actor.kind, way: contents.facing ?? actor.heading };
  const ground = contents?.ground?.prototype ?? terrain;
  if (!ground || !isOriented(ground)) return undefined;
  const way = DIRECTIONS.find((some) => ground.glyphs[some] === ground.appearance.glyph);
  return way && { kind: ground.kind, way: contents?.facing ?? way };
}
