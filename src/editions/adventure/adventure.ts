import { Lakitu } from "../../game/actors/enemies/lakitu";
import type { Edition } from "../../game/content/edition";
import { ruleTable } from "../../game/content/rules";
import { wearOffEffects } from "../../game/effects";
import { playOnCopy } from "../../game/forecast/play-on-copy";
import { LEAP, leap, restart, shove } from "../../game/menu/adventure-moves";
import { deal, useGround, useItems, wait, walk } from "../../game/menu/moves";
import { CLEAR, ESCORT, FLAG, RESCUE, SWEEP } from "../../game/objectives";
import { perkMoves } from "../../game/perks/perk";
import { POWER_UP_TABLES } from "../../game/perks/power-ups";
import { runClock } from "../../game/turn/clock";
import { othersAct } from "../../game/turn/others-act";
import { perksAfterChoice, perksAfterOthers } from "../../game/turn/perk-phases";
import { referee } from "../../game/turn/referee";
import { gatherSpoils } from "../../game/turn/spoils";
import { tidyUp } from "../../game/turn/tidy-up";
import { ADVENTURE_FRIENDS, hero } from "./actors";
import { ADVENTURE_BADGES } from "./badges";
import { ADVENTURE_BOSSES } from "./bosses";
import { ADVENTURE_DEVICES } from "./devices";
import { ADVENTURE_ENEMIES } from "./enemies";
import { SLEEP } from "./fittings";
import { ADVENTURE_GROUNDS } from "./grounds";
import { ADVENTURE_HEROES } from "./heroes";
import { ADVENTURE_ITEMS, ADVENTURE_STOCK } from "./items";
import { ADVENTURE_POWER_UPS } from "./power-ups";

const CLOCK = ruleTable("clock", { warning: 10, every: 5 });
const RESET = ruleTable("reset", { uses: 1 });

/** Stomps, shoves and shells, with no dice. */
export const adventure: Edition = {
  name: "adventure",
  story: "Leap onto enemies, shove them, kick shells, and keep off marked tiles.",
  primer: "puzzle-1",
  hero,
  heroes: ADVENTURE_HEROES,
  kinds: [
    ...ADVENTURE_FRIENDS,
    ...ADVENTURE_ENEMIES,
    ...ADVENTURE_BOSSES,
    ...ADVENTURE_ITEMS,
    ...ADVENTURE_POWER_UPS,
    ...ADVENTURE_BADGES,
    ...ADVENTURE_GROUNDS,
    ...ADVENTURE_DEVICES,
  ],
  stock: ADVENTURE_STOCK,
  tables: [SLEEP, LEAP, ...POWER_UP_TABLES, CLOCK, RESET],
  resets: RESET,
  goals: [RESCUE, FLAG, CLEAR, SWEEP, ESCORT],
  hasDice: false,
  // Enemies follow Mario, so a walk that dodged them would let them drive him into a corner.
  travel: { previewsSteps: true, prefersPlainGround: true, maxDetours: 0 },
  ui: "adventure",
  dice: [],
  verbs: [
    ...(["move", "shove", "leap", "throw", "pickup", "consume", "drop", "buy"] as const),
    ...(["wait", "talk", "rescue", "warp", "reset"] as const),
  ],
  moves: (rules) => [
    walk,
    shove,
    wait,
    leap(rules.of(LEAP).rest),
    perkMoves,
    deal,
    useGround,
    useItems,
    restart,
  ],
  turn: (rules) => [
    perksAfterChoice,
    gatherSpoils,
    referee,
    othersAct,
    perksAfterOthers,
    runClock(Lakitu.nature.kind, rules.of(CLOCK)),
    wearOffEffects,
    tidyUp,
  ],
  forecast: playOnCopy,
};
