import { SwapAction } from "../../game/actions/moving/swap-action";
import { ResetAction } from "../../game/actions/reset-action";
import { MARIO, type Edition, type Move } from "../../game/content/edition";
import type { Numbers } from "../../game/content/rules";
import { wearOffEffects } from "../../game/effects";
import { worstCase } from "../../game/forecast/worst-case";
import { deal, useGround, useItems, wait, walk, withNeighbours } from "../../game/menu/moves";
import { RESCUE } from "../../game/objectives";
import { chatter } from "../../game/speech";
import { Status } from "../../game/status";
import { regrow } from "../../game/world/forest";
import { CLASSIC_ACTORS, mario } from "./actors";
import { CLASSIC_GROUNDS } from "./grounds";
import { CLASSIC_ITEMS, CLASSIC_STOCK } from "./items";
import { COINS, ENEMIES, FLOWERS, FOREST, RESET, RUBBLE, SPEECH, WATER } from "./tables";

const squeeze = withNeighbours((actor, direction, world) => {
  const isIdle = (actor.allowableActions?.(world, direction) ?? []).length === 0;
  return actor.hasCapability(Status.Pushable) && isIdle ? [new SwapAction(actor, direction)] : [];
});

/** Mario changes places with a shell only where it has walled him in. */
const walkOrSqueeze: Move = (world) => {
  const ways = walk(world);
  return ways.length > 0 ? ways : squeeze(world);
};

const reset =
  ({ treeChance }: Numbers<"treeChance">): Move =>
  ({ resetManager }) =>
    resetManager.usesLeft > 0 ? [new ResetAction(treeChance)] : [];

/** The game of the design notes. */
export const classic: Edition = {
  name: "classic",
  story: "Earn coins, trade with Toad, take a pipe, beat Bowser, free Peach.",
  primer: "tutorial",
  hero: mario,
  heroes: [MARIO],
  kinds: [...CLASSIC_ACTORS, ...CLASSIC_ITEMS, ...CLASSIC_GROUNDS],
  stock: CLASSIC_STOCK,
  tables: [FOREST, ENEMIES, COINS, FLOWERS, RUBBLE, WATER, RESET, SPEECH],
  resets: RESET,
  goals: [RESCUE],
  hasDice: true,
  // Wandering enemies could block each new way for ever, so a walk gives up at last.
  travel: { previewsSteps: false, prefersPlainGround: false, maxDetours: 20 },
  ui: "classic",
  dice: ["luck", "enemies", "forest", "speech"],
  verbs: [
    ...(["move", "jump", "attack", "smash", "pickup", "consume", "drop", "buy"] as const),
    ...(["wait", "talk", "rescue", "warp", "fill", "drink", "reset"] as const),
  ],
  moves: (rules) => [walkOrSqueeze, deal, wait, useGround, useItems, reset(rules.of(RESET))],
  turn: (rules) => [
    (world) => world.playActors(),
    (world) => world.tickCarriedItems(),
    (world) => world.tickTiles(),
    regrow(rules.of(FOREST)),
    wearOffEffects,
    chatter(rules.of(SPEECH)),
  ],
  forecast: worstCase,
};
