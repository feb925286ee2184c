import { DIRECTIONS, type Direction } from "../../engine/geometry";
import { CLEAR, TILE } from "../../game/sprite-text";
import { SIGNS } from "./art/signs";
import { label, shapeOf } from "./effects";
import { coloursOf, hasSprite, HUES, isHero, spriteOf } from "./figures";
import { tag } from "./font";
import { COLOURS, dyed, paletteOf, type SpritePalette } from "./palette";
import { clearPixels, paintSprite, type Pixels } from "./pixels";
import {
  art,
  BLANK,
  filled,
  ringed,
  spriteFrom,
  stacked,
  turned,
  widthOf,
  withEyesShut,
  type Sprite,
} from "./sprite";
import { paintGround, swallowsOutlines } from "./terrain";
import { type Figure, type Overlay, type TilePicture } from "./tile";

/** Paints one tile at 16 by 16. It keeps nothing: a caller caches what it encodes, by `keyOf`. */
export function paintTile(tile: TilePicture): Pixels {
  const { place, ground, item, actor, overlays = [] } = tile;
  const pixels = clearPixels(TILE, TILE);
  const palette = paletteOf(place);
  if (ground) paintGround(pixels, ground, tile, palette);
  // Danger darkens a tile, so that the hero shines the more among such tiles.
  if (overlays.includes("hurts")) paintSprite(pixels, filled("R"), palette, 0.75);
  if (overlays.includes("marked")) paintSprite(pixels, stripes(), palette, 0.85);
  if (item) paintSprite(pixels, spriteOf(item, place), coloursOf(item, palette));
  if (actor) paintActor(pixels, actor, tile, palette);
  for (const sign of signsOn(tile)) paintSprite(pixels, sign, palette);
  paintMotion(pixels, tile, palette);
  if (tile.label) paintSprite(pixels, placed(label(tile.label), actor ? "sw" : ""), palette);
  return pixels;
}

/** They are light and dark by turns, so that some show on any ground. */
const stripes = (): Sprite => spriteFrom(TILE, TILE, (x, y) => "yrrR...."[(x + y) % 8] ?? CLEAR);

const frame = (): Sprite =>
  spriteFrom(TILE, TILE, (x, y) => (x % (TILE - 1) === 0 || y % (TILE - 1) === 0 ? "w" : CLEAR));

function paintMotion(pixels: Pixels, tile: TilePicture, palette: SpritePalette): void {
  const { place, effect, movers = [] } = tile;
  if (effect) {
    const { role, isLit, shape } = effect;
    if (isLit) paintSprite(pixels, filled(HUES[role]), palette, 0.65);
    if (shape) paintSprite(pixels, shapeOf(shape, isLit ? "w" : HUES[role]), palette);
  }
  for (const { figure, left } of movers) {
    const sprite = spriteOf(figure, place);
    const moved = stacked(BLANK, isHero(figure) ? ringed(sprite, "w") : sprite, left);
    paintSprite(pixels, moved, coloursOf(figure, palette));
  }
}

function paintActor(
  pixels: Pixels,
  actor: Figure,
  tile: TilePicture,
  palette: SpritePalette,
): void {
  const { kind, states = [], own } = actor;
  const { place, ground, overlays = [] } = tile;
  const awake = spriteOf(actor, place);
  const isOut = overlays.includes("asleep") || overlays.includes("dazed");
  const sprite = isOut ? withEyesShut(awake) : awake;
  const colours = coloursOf(actor, palette);
  if (states.includes("frozen")) {
    paintSprite(pixels, filled("I"), palette);
    paintSprite(pixels, sprite, dyed(colours, COLOURS.a));
    paintSprite(pixels, art(SIGNS.frozen), palette);
    return;
  }
  // Only the hero stands on a white plate, so that the eye finds him first.
  if (isHero(actor)) {
    paintSprite(pixels, filled("w"), palette, 0.55);
    paintSprite(pixels, stacked(frame(), ringed(sprite, "w")), palette);
  } else if (states.includes("open")) paintSprite(pixels, filled("y"), palette);
  else if (ground && swallowsOutlines(ground))
    paintSprite(pixels, ringed(sprite, "W"), palette, 0.3);
  const isDrawnHiding = !own?.sprite && hasSprite(kind, "hiding");
  paintSprite(pixels, sprite, colours, states.includes("hiding") && !isDrawnHiding ? 0.45 : 1);
}

/** Puts a small sign at a side or in a corner of the tile, or else in its middle. */
function placed(sign: Sprite, where: Direction | "" = ""): Sprite {
  const along = (size: number, start: string, end: string): number =>
    where.includes(start) ? 0 : where.includes(end) ? TILE - size : (TILE - size) >> 1;
  return stacked(BLANK, sign, along(widthOf(sign), "w", "e"), along(sign.length, "n", "s"));
}

function arrowTo(heading: Direction): Sprite {
  const eighths = DIRECTIONS.indexOf(heading);
  return eighths % 2 === 0
    ? turned(art(SIGNS.east), (eighths / 2 + 3) % 4)
    : turned(art(SIGNS.northEast), (eighths - 1) / 2);
}

/**
 * From the lowest to the top. Each has its own corner: a warning the top left, a state the top
 * right, a letter the bottom left and a timer the bottom right. An arrow takes one that is free.
 */
function signsOn(tile: TilePicture): Sprite[] {
  const { ground, item, actor, overlays = [], timer = 0, heading } = tile;
  const has = (overlay: Overlay): boolean => overlays.includes(overlay);
  const isBare = !item && !actor;
  const own = (actor ?? item ?? ground)?.own;
  const signs = [
    // A figure hides most of the stripes, so they are drawn again over its feet.
    has("marked") && !isBare && placed(art(SIGNS.markedBand), "s"),
    has("corners") && art(SIGNS.corners),
    has("corners") && isBare && placed(art(SIGNS.doubt)),
    has("blocked") && placed(art(SIGNS.blocked), isBare ? "" : "nw"),
    has("falls") && placed(art(SIGNS.falls)),
    has("dazed") && placed(art(SIGNS.dazed), "n"),
    has("hurts") &&
      (isBare && !tile.label ? placed(art(SIGNS.hurts)) : placed(art(SIGNS.smallHurts), "nw")),
    has("asleep") && placed(art(SIGNS.asleep), "ne"),
    has("resting") && placed(art(SIGNS.resting), "ne"),
    has("target") && art(SIGNS.target),
    has("cursor") && art(SIGNS.cursor),
    own && !own.sprite && placed(tag(own.glyph, "k", "w"), "sw"),
    heading && placed(arrowTo(heading), timer > 0 ? "ne" : "se"),
    timer > 0 && placed(tag(timer > 9 ? "+" : String(timer), "w", "k"), "se"),
  ];
  return signs.filter((sign) => typeof sign === "object");
}
