import type { Content } from "../../../../game/content/content";
import type { Playthrough } from "../../../../playthrough/playthrough";
import type { Visible } from "../../../../playthrough/tile-view";
import { MapGlyphs } from "../map/map-glyphs";
import { standInFor } from "./icons";

/** Names things in text by their sprites. `placeIcons` then turns these names into pictures. */
export class PictureGlyphs extends MapGlyphs {
  override readonly hasPictures = true;
  private readonly content: Content;

  constructor(game: Playthrough) {
    super(game, "pixels");
    this.content = game.content;
  }

  override glyphOf({ kind }: Visible): string {
    return standInFor(kind, this.content);
  }
}
