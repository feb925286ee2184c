const BADGES = [
  ...["vault", "skewer", "punt", "quake", "boots", "pounce", "hover", "domino", "crush", "splash"],
  ...["boomerang", "fuse", "tempo", "heart", "ember", "bunker", "guard", "ransom", "thorn"],
  "magnet",
];

/** The adventure's kinds in release 0.1.0. A kind that is added later never goes here. */
export const ORIGINAL_KINDS: ReadonlySet<string> = new Set([
  ...["mario", "toad", "peach", "goomba", "koopa", "dormant-koopa", "flying-koopa", "spiny"],
  ...["bob-omb", "hammer-bro", "thwomp", "bill-blaster", "bullet-bill", "lakitu", "piranha-plant"],
  ...["buzzy-beetle", "buzzy-shell", "chain-chomp", "monty-mole", "bully", "penguin", "fuzzy"],
  ...["boo", "dry-bones", "bone-pile", "podoboo", "magikoopa"],
  ...["boom-boom", "king-bob-omb", "chill-bully", "lakithunder", "king-boo", "bowser"],
  ...["bridge", "axe", "coin", "key", "super-mushroom", "fire-flower", "ice-flower", "feather"],
  ...["yoshi", "power-star", "wrench"],
  ...BADGES.map((name) => `${name}-badge`),
  ...["dirt", "floor", "flag", "exit", "pit", "lava", "brick", "wall", "warp-pipe", "sign"],
  ...["ice", "spring", "cloud", "cloud-gap", "question-block", "pow-block", "sprout", "sapling"],
  ...["p-switch", "spikes", "conveyor", "mud", "fire-bar"],
]);
