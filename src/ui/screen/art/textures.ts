import type { Place } from "../../colour/places";

/** The characters that tell one place's ground from another's, even without colour. */
export interface Texture {
  /** Both columns of a wall. */
  readonly wall: string;
  /**
   * Some tiles of bare floor show this in their second column. The first column keeps its dot, by
   * which players count tiles.
   */
  readonly fleck: string;
}

/** No texture has a letter or a digit, or a fleck that could be taken for a "!". */
export const TEXTURES: Readonly<Record<Place, Texture>> = {
  meadow: { wall: "##", fleck: " " },
  caves: { wall: "()", fleck: "`" },
  ice: { wall: "<>", fleck: "'" },
  sky: { wall: ")(", fleck: ")" },
  "ghost-house": { wall: "||", fleck: "_" },
  castle: { wall: "[]", fleck: "`" },
  home: { wall: "[/", fleck: "," },
  shop: { wall: "#|", fleck: " " },
};
