/** Every capability. Objects ask each other for these, never for a class. */
export enum Status {
  Tall = "tall",
  Invincible = "invincible",
  /** Its hits leave a fire. */
  Fiery = "fiery",

  Hero = "hero",
  Hostile = "hostile",
  Flying = "flying",
  LivesInPipe = "lives-in-pipe",
  /** Mario may change places with it when he is walled in. */
  Pushable = "pushable",
  /** Freeing it wins the game. */
  Captive = "captive",
  Trader = "trader",

  BreaksKoopaShell = "breaks-koopa-shell",
  UnlocksHandcuffs = "unlocks-handcuffs",
  HoldsWater = "holds-water",
  /** An item that heals or shields whoever eats it. */
  Restores = "restores",

  /** No blow from afar passes over this ground. */
  Solid = "solid",
  /** This ground will not stand for ever. */
  Passing = "passing",
  /** Trees take root in it. */
  Fertile = "fertile",
  /** Mario starts on it where a world does not place him. */
  Home = "home",
  /** A pipe: it joins zones, and holds no actor but Mario or its plant. */
  Warps = "warps",
  /** It needs a text from a world file's legend. */
  Inscribed = "inscribed",
}

/** Groups that a zone counts, to keep their numbers in bounds. */
export enum Family {
  Trees = "trees",
  Goombas = "goombas",
  Koopas = "koopas",
  Coins = "coins",
}
