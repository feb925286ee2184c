// Files and saves of release 0.1.0 depend on these lists. A kind that is added later never goes here.

/** The badges of release 0.1.0, in the order in which its shops shuffled them. */
export const RELEASED_BADGES: readonly string[] = [
  ...["vault", "skewer", "punt", "quake", "boots", "pounce", "hover"],
  ...["domino", "crush", "splash", "boomerang", "fuse", "tempo"],
  ...["heart", "ember", "bunker", "guard", "ransom", "thorn", "magnet"],
].map((name) => `${name}-badge`);

/** The items that either edition of release 0.1.0 had a letter for. */
export const RELEASED_ITEMS: readonly string[] = [
  ...["coin", "key", "bottle", "wrench", "super-mushroom", "power-star"],
  ...["fire-flower", "ice-flower", "feather", "yoshi"],
  ...RELEASED_BADGES,
];
