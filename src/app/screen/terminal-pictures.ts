import type { Size } from "../../engine/geometry";
import type { TipMemory } from "../../ui/coach";
import type { PicturePainter } from "../../ui/screen/paint/picture-painter";
import type { PictureSupport } from "./picture-probe";

/** kitty's protocol scales a picture to its cells, so a guess at their size only costs sharpness. */
const USUAL_CELL: Size = { width: 10, height: 20 };
const TIP = "For letters instead of pictures, set Tiles to ascii, or use --tiles ascii.";

/** Makes the painter for a terminal. The encoders are loaded only now, to keep the start quick. */
export async function painterFor({
  protocol,
  cell,
}: PictureSupport): Promise<PicturePainter | undefined> {
  if (protocol === "kitty") {
    const { KittyPainter } = await import("../../ui/screen/paint/kitty-painter");
    return new KittyPainter(cell ?? USUAL_CELL);
  }
  if (!protocol || !cell) return undefined;
  const { SixelPainter } = await import("../../ui/screen/paint/sixel-painter");
  return new SixelPainter(cell);
}

/** Tells a player who has asked for pictures why there are none, if the terminal is the cause. */
export function whyNoPictures({ protocol, cell }: PictureSupport): string | undefined {
  if (!protocol) return "This terminal shows no pictures, so the map is drawn in letters.";
  const isUnmeasured = protocol === "sixel" && !cell;
  return isUnmeasured
    ? "This terminal does not tell the size of its cells, which sixel needs."
    : undefined;
}

/** Returns the line on going back to letters, unless this player has been given it before. */
export function takeLettersTip(tips: TipMemory): string | undefined {
  if (tips.has("letters")) return undefined;
  tips.add("letters");
  return TIP;
}
