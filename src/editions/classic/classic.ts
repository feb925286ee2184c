import { DEFAULT_HERO, type Edition } from "../../game/content/edition";
import { RESCUE } from "../../game/objectives";
import { bowser } from "./actors/bowser";
import { dormantKoopa } from "./actors/dormant-koopa";
import { flyingKoopa } from "./actors/flying-koopa";
import { peach, toad } from "./actors/friends";
import { goomba } from "./actors/goomba";
import { koopa } from "./actors/koopa";
import { piranhaPlant } from "./actors/piranha-plant";
import { mario } from "./actors/player";
import { ClassicWorld } from "./classic-world";
import { floor } from "./grounds/floor";
import { healthFountain, powerFountain } from "./grounds/fountain";
import { lava } from "./grounds/lava";
import { mature } from "./grounds/mature";
import { dirt, sign } from "./grounds/plain-grounds";
import { sapling } from "./grounds/sapling";
import { sprout } from "./grounds/sprout";
import { wall } from "./grounds/wall";
import { warpPipe } from "./grounds/warp-pipe";
import { bottle } from "./items/bottle";
import { fire } from "./items/fire";
import { fireFlower, powerStar, superMushroom } from "./items/power-ups";
import { coin, key } from "./items/treasures";
import { wrench } from "./items/wrench";
import { COINS, ENEMIES, FLOWERS, FOREST, RESET, RUBBLE, SPEECH, WATER } from "./tables";

/** The game of the design notes, in which dice decide each attack and jump. */
export const classic: Edition = {
  name: "classic",
  story: "Earn coins, trade with Toad, take a pipe, beat Bowser, free Peach.",
  tutorial: "tutorial",
  hero: mario,
  heroes: [DEFAULT_HERO],
  kinds: [
    ...[toad, peach, goomba, koopa, flyingKoopa, dormantKoopa, piranhaPlant, bowser],
    ...[coin, wrench, superMushroom, powerStar, fireFlower, bottle, key, fire],
    ...[dirt, floor, wall, sprout, sapling, mature, warpPipe, lava],
    ...[healthFountain, powerFountain, sign],
  ],
  stock: [wrench, superMushroom, powerStar, bottle],
  tables: [FOREST, ENEMIES, COINS, FLOWERS, RUBBLE, WATER, RESET, SPEECH],
  resets: RESET,
  goals: [RESCUE],
  hasDice: true,
  ui: "classic",
  // Wandering enemies could block each new way for ever, so a walk gives up at last.
  travel: { previewsSteps: false, prefersPlainGround: false, maxDetours: 20 },
  dice: ["luck", "enemies", "forest", "speech"],
  verbs: [
    ...(["move", "jump", "attack", "smash", "pickup", "consume", "drop", "buy"] as const),
    ...(["wait", "talk", "rescue", "warp", "fill", "drink", "reset"] as const),
  ],
  createWorld: (plan, seed) => new ClassicWorld(plan, seed),
};
