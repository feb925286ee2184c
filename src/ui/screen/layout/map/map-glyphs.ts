import type { Playthrough } from "../../../../playthrough/playthrough";
import type { Visible } from "../../../../playthrough/tile-view";
import { emojiOf } from "../../art/emoji";
import { WALLS } from "../../art/textures";
import { uiOf } from "../../../editions/ui-of";
import { placeOf } from "./place";
import { surfaceOf } from "./terrain";
import type { TileSet } from "./tile-sets";

/**
 * Gives the glyph that the full screen shows for each thing, so that text can name what is on the
 * map.
 */
export class MapGlyphs {
  readonly hasEmoji: boolean;
  readonly hasPictures: boolean = false;
  /** Only the levels of a run have a texture on their walls. */
  private readonly texture: string | undefined;

  constructor(
    private readonly game: Playthrough,
    set: TileSet | undefined,
  ) {
    this.hasEmoji = set === "emoji" && uiOf(game.content).screen.hasEmoji;
    this.texture = game.plan.level && WALLS[placeOf(game)];
  }

  glyphOf(thing: Visible): string {
    const picture = this.hasEmoji ? emojiOf(thing) : undefined;
    return picture ?? this.wallGlyphsOf(thing) ?? thing.appearance.glyph;
  }

  /**
   * Gives the two glyphs of a wall in this level's texture. A wall with its own glyph from a world
   * file keeps that.
   */
  wallGlyphsOf(ground: Visible): string | undefined {
    const isWall = ground.appearance.glyph === "#" && surfaceOf(ground) === "wall";
    return isWall ? this.texture : undefined;
  }

  /** A mode has put its own glyphs in a notice. Only pictures, which it cannot know of, change them. */
  applyToNotice(text: string): string {
    const { mario } = this.game.view();
    const letter = `(${mario.appearance.glyph})`;
    return this.hasPictures ? text.replace(letter, `(${this.glyphOf(mario)})`) : text;
  }

  /** Replaces each glyph in brackets, as in "the key (k)", by the one that the map shows. */
  applyTo(text: string): string {
    if (!this.texture && !this.hasEmoji && !this.hasPictures) return text;
    return text.replace(/(?<=\().(?=\))/g, (glyph) => {
      // Variants share a glyph, so one that is on the map is meant before its model.
      const actor = this.game.view().actors.find(({ appearance }) => appearance.glyph === glyph);
      if (actor) return this.glyphOf(actor);
      const { kinds } = this.game.content;
      const kind = kinds.find(({ prototype }) => prototype.appearance.glyph === glyph);
      return kind ? this.glyphOf(kind.prototype) : glyph;
    });
  }
}
