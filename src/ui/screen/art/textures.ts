import type { Place } from "../../colour/places";

/**
 * Both columns of a wall in each place, which tell the places apart even without colour. Each begins
 * with a wall's own glyph, and none has a letter, a digit or a sign. A floor has no texture, because
 * its second column is where signs go.
 */
export const WALLS: Readonly<Record<Place, string>> = {
  meadow: "##",
  caves: "#%",
  ice: "#<",
  sky: "#~",
  "ghost-house": "#+",
  castle: "#=",
  home: "#/",
  shop: "#-",
};
