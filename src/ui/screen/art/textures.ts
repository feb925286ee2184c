import type { Place } from "../../colour/places";

/** What tells one place's ground from another's where there is no colour. */
export interface Texture {
  /** Both columns of a wall. */
  readonly wall: string;
  /** The second column of some bare floor. The first keeps its dot, by which tiles are counted. */
  readonly fleck: string;
}

/** None has a letter, a digit, or a fleck that could be taken for a "!". */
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
