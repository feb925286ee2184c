/** Every capability. Objects ask each other for these, never for a class. */
export enum Status {
  Tall = "tall",
  Invincible = "invincible",
  /** Its hits leave a fire. */
  Fiery = "fiery",

  Hero = "hero",
  Hostile = "hostile",
  Flying = "flying",
  /** It cannot be stomped. */
  Spiked = "spiked",
  /** It falls only by its own weakness, hit by hit. */
  Boss = "boss",
  Unshovable = "unshovable",
  /** Nothing stomps, shoves or hurts it, and a shell stops before it. */
  Armoured = "armoured",
  /** Its defeat pays into the chain. */
  Bounty = "bounty",
  /** Its end is no defeat to Mario's credit. */
  Worthless = "worthless",
  /** A room counts as clear with it still there. */
  MayRemain = "may-remain",
  /** It can come to break a brick. */
  Demolishes = "demolishes",
  /** It only walks or flies after Mario and bites him, so it never harms itself or another enemy. */
  OnlyBites = "only-bites",
  /** It can get through a wall, or over or under one. */
  PassesWalls = "passes-walls",
  LivesInPipe = "lives-in-pipe",
  LivesInLava = "lives-in-lava",
  /** Shoved, it slides through whoever is in its way. */
  Shell = "shell",
  /** Mario may change places with it when he is walled in. */
  Pushable = "pushable",
  /** Freeing it wins the game. */
  Captive = "captive",
  Trader = "trader",
  /** He may stomp while he rests from a leap. */
  Pounces = "pounces",
  /** It does nothing, and slides when shoved. */
  Frozen = "frozen",
  BlastProof = "blast-proof",

  BreaksKoopaShell = "breaks-koopa-shell",
  UnlocksHandcuffs = "unlocks-handcuffs",
  HoldsWater = "holds-water",
  /** Mario takes it by stepping on it. */
  TakenInPassing = "taken-in-passing",
  /** An item that heals or shields whoever eats it. */
  Restores = "restores",
  /** An item that Mario puts on for good. All of them share one glyph. */
  Badge = "badge",

  /** No blow from afar passes over this ground. */
  Solid = "solid",
  /** Mario cannot leap over it. */
  Towering = "towering",
  /** A sliding shell or a blast turns it to dirt. */
  Breakable = "breakable",
  /** Whatever gets onto it and cannot fly is gone. */
  Bottomless = "bottomless",
  /** Lava, where a Podoboo lives. */
  Molten = "molten",
  /** A brick, which spells and switches work on. */
  Masonry = "masonry",
  /** Whoever walks onto it slides on. */
  Slippery = "slippery",
  /** A bridge: the axe tips enemies off it. */
  Tips = "tips",
  /** A flag. */
  Finish = "finish",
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
