import { HERO_FACES, pictureOf } from "../../art/pictures";
import { surfaceOf } from "./terrain";
import { surfaceUnder, type BareSpot, type Cell, type Spot } from "./tiles";
import { WideTiles } from "./wide-tiles";

/**
 * Draws each tile as an emoji, which takes both columns. A tile that needs a sign, or has no emoji,
 * keeps its letters.
 */
export class PictureTiles extends WideTiles {
  override readonly set = "emoji";

  protected override bare(spot: BareSpot, hasFleck: boolean): Cell[] {
    const { ground } = spot;
    const picture = pictureOf(ground);
    if (!picture) return super.bare(spot, hasFleck);
    return wide(picture, this.scenery.ground(surfaceOf(ground), "text"));
  }

  protected override occupied(spot: Spot): Cell[] {
    const { scenery } = this;
    const picture = pictureOf(spot.top);
    const surface = surfaceUnder(spot);
    const hurts = this.hurts(spot);
    if (!picture) return super.occupied(spot);
    if (spot.top.appearance.tone === "hero") {
      if (hurts) return wide(HERO_FACES.hurt, scenery.lit("danger"));
      return wide(surface === "mark" ? HERO_FACES.marked : picture, scenery.lit("hero"));
    }
    if (hurts || (surface === "mark" && !spot.actor)) return super.occupied(spot);
    // An enemy that is awake gets a light background, which also makes a dark emoji visible on a
    // dark floor.
    const intent = this.foeOn(spot)?.intent ?? "sleep";
    const hasPlate = intent !== "sleep" && (surface === "floor" || surface === "boards");
    return wide(picture, scenery.thing("text", hasPlate ? "stone" : surface));
  }
}

const wide = (picture: string, style: string): Cell[] => [
  [picture, style],
  ["", style],
];
