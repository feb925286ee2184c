import { HERO_FACES, emojiOf } from "../../art/emoji";
import { protectionSignOf } from "./signs";
import { surfaceOf } from "./terrain";
import { surfaceUnder, type BareTile, type Cell, type DrawnTile } from "./tiles";
import { WideTiles } from "./wide-tiles";

/**
 * Draws each tile as an emoji, which takes both columns. A tile that needs a sign, or has no emoji,
 * keeps its letters.
 */
export class EmojiTiles extends WideTiles {
  override readonly set = "emoji";

  protected override bare(spot: BareTile, hasFleck: boolean): Cell[] {
    const { ground } = spot;
    const picture = emojiOf(ground);
    if (!picture) return super.bare(spot, hasFleck);
    return wide(picture, this.mapStyles.ground(surfaceOf(ground), "text"));
  }

  protected override occupied(spot: DrawnTile): Cell[] {
    const { mapStyles } = this;
    const picture = emojiOf(spot.top);
    const surface = surfaceUnder(spot);
    const hurts = this.hurts(spot);
    if (!picture || (spot.actor && protectionSignOf(spot.actor))) return super.occupied(spot);
    if (spot.top.appearance.tone === "hero") {
      if (hurts) return wide(HERO_FACES.hurt, mapStyles.highlighted("danger"));
      return wide(surface === "mark" ? HERO_FACES.marked : picture, mapStyles.highlighted("hero"));
    }
    if (hurts || (surface === "mark" && !spot.actor)) return super.occupied(spot);
    // An enemy that is awake gets a light background, which also makes a dark emoji visible on a
    // dark floor.
    const intent = this.foeOn(spot)?.intent ?? "sleep";
    const hasPlate = intent !== "sleep" && (surface === "floor" || surface === "boards");
    return wide(picture, mapStyles.prominent("text", hasPlate ? "stone" : surface));
  }
}

const wide = (picture: string, style: string): Cell[] => [
  [picture, style],
  ["", style],
];
