/** Every capability. Objects ask each other for these, and never for a class. */
export enum Status {
  /** The kind wears the glyph of another, so only a world file's legend can place it. */
  SharesGlyph = "shares-glyph",

  // Effects give these to an actor.

  Tall = "tall",
  Invincible = "invincible",
  /** In classic, the actor's hits leave a fire. */
  Fiery = "fiery",
  /** The actor does nothing, and slides when shoved. */
  Frozen = "frozen",
  /** Mario may stomp while he rests from a leap. */
  StompsWhileResting = "stomps-while-resting",

  // Actors have these.

  Hero = "hero",
  Hostile = "hostile",
  Flying = "flying",
  /** The enemy cannot be stomped. */
  Spiked = "spiked",
  /** The enemy cannot be stomped, even by a Mario who does not mind spikes. */
  StompProof = "stomp-proof",
  /** No stomp or strike hurts the enemies beside this one. */
  ShieldsNeighbours = "shields-neighbours",
  /** The enemy is only a shot in flight. It takes no shield, and does not count toward a crowd. */
  Bullet = "bullet",
  /** The enemy can be stomped, but no number of stomps defeats it. */
  OutlastsStomps = "outlasts-stomps",
  /** The enemy takes several hits, each by its own weakness. */
  Boss = "boss",
  Unshovable = "unshovable",
  /** Nothing stomps, shoves or hurts the enemy, and a shell stops before it. */
  Armoured = "armoured",
  BlastProof = "blast-proof",
  /** A bomb that is kicked into the enemy goes off at once. */
  SetsOffBombs = "sets-off-bombs",
  /** The enemy's defeat pays coins, and lengthens Mario's chain. */
  Bounty = "bounty",
  /** The actor's end does not count among Mario's defeats. */
  NotCounted = "not-counted",
  /** A room counts as clear while this enemy is still in it. */
  MayRemain = "may-remain",
  /** The checker takes it that this entity may break a brick, as a Koopa does by its shell. */
  BreaksBricks = "breaks-bricks",
  /** The enemy only chases and bites Mario, so it never harms itself or another enemy. */
  OnlyBites = "only-bites",
  /** The enemy does more than chase and bite, but it too never harms itself or another enemy. */
  HarmsOnlyMario = "harms-only-mario",
  /** The enemy can get through a wall, or over or under one. */
  PassesWalls = "passes-walls",
  LivesInPipe = "lives-in-pipe",
  LivesInLava = "lives-in-lava",
  /** When shoved, the actor slides through whoever is in its way. */
  Shell = "shell",
  /** The actor is what an enemy leaves behind, such as a shell or a pile of bones. */
  Remains = "remains",
  /** Mario wins by freeing or escorting this actor. */
  Captive = "captive",
  Trader = "trader",
  /** Mario must keep this actor unhurt. */
  Ward = "ward",
  /** The enemy runs for a pipe, and a goal may ask Mario to catch him. */
  Thief = "thief",
  /** The enemy breeds others, and a goal may ask Mario to break it. */
  Nest = "nest",

  // Items have these, and lend them to whoever carries them.

  BreaksKoopaShell = "breaks-koopa-shell",
  UnlocksHandcuffs = "unlocks-handcuffs",
  HoldsWater = "holds-water",
  /** Mario takes the item by stepping on it. */
  AutoPickUp = "auto-pick-up",
  /** The item heals or shields whoever eats it. */
  Restores = "restores",
  /** Mario puts the item on for good. All badges share one glyph. */
  Badge = "badge",
  /** A goal may ask Mario to collect every such item. */
  RedCoin = "red-coin",
  /** The item is a warning: its tile is marked for as long as it lies there. */
  MarksTile = "marks-tile",

  // Grounds have these.

  /** No attack from afar passes over the ground. */
  Solid = "solid",
  BlocksLeaps = "blocks-leaps",
  /** A sliding shell or a blast turns the ground to dirt. */
  Breakable = "breakable",
  /** Whatever gets onto the ground and cannot fly is gone. */
  Bottomless = "bottomless",
  /** The ground is lava, where a Podoboo can live. */
  Molten = "molten",
  /** A Magikoopa's spell and a P-switch work on the ground. */
  Brick = "brick",
  /** Whoever walks onto the ground slides on. */
  Slippery = "slippery",
  /** The axe tips enemies off the ground. */
  Bridge = "bridge",
  /** The ground is a flag or an exit. */
  Finish = "finish",
  /** The ground will sooner or later give way to another. */
  Temporary = "temporary",
  /** Trees take root in the ground, and moles dig through it. */
  Fertile = "fertile",
  /** Mario starts on this ground if a world does not place him. */
  StartTile = "start-tile",
  /** The ground is a pipe, which joins zones and holds no actor but Mario or its plant. */
  Warps = "warps",
  /** A world file's legend must give the ground a text. */
  NeedsText = "needs-text",
}

/** A zone counts the members of each family, so that classic can limit their numbers. */
export enum Family {
  Trees = "trees",
  Goombas = "goombas",
  Koopas = "koopas",
  Coins = "coins",
}
