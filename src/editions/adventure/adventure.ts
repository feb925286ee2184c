import { Lakitu } from "../../game/actors/meadow/lakitu";
import type { Edition } from "../../game/content/edition";
import { ruleTable } from "../../game/content/rules";
import { wearOffEffects } from "../../game/effects";
import { deal, useGround, useItems, wait, walk } from "../../game/menu";
import { CLEAR, ESCORT, FLAG, RESCUE, SWEEP } from "../../game/objectives";
import { perkMoves } from "../../game/perks/perk";
import { perksAfterChoice, perksAfterOthers } from "../../game/perks/phases";
import { POWER_UP_TABLES } from "../../game/perks/power-ups";
import { runClock } from "../../game/tactics/clock";
import { LEAP, leap, restart, shove } from "../../game/tactics/moves";
import { gatherSpoils, othersAct, referee, tidyUp } from "../../game/tactics/phases";
import { playOnCopy } from "../../game/tactics/preview";
import { ADVENTURE_ACTORS, hero, SLEEP } from "./actors";
import { ADVENTURE_BADGES } from "./badges";
import { ADVENTURE_BOSSES } from "./bosses";
import { ADVENTURE_DEVICES } from "./devices";
import { ADVENTURE_ENEMIES } from "./enemies";
import { ADVENTURE_HEROES } from "./heroes";
import { ADVENTURE_POWER_UPS } from "./power-ups";
import { ADVENTURE_GROUNDS, ADVENTURE_ITEMS, ADVENTURE_STOCK } from "./things";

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
    ...ADVENTURE_ACTORS,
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
  hasHearts: true,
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
