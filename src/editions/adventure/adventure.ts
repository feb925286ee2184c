import type { Edition } from "../../game/content/edition";
import { ruleTable } from "../../game/content/rules";
import { RESCUE } from "../../game/objectives";
import { AdventureWorld } from "./adventure-world";
import { SLEEP } from "./behaviors/sleep";
import { BONUSES } from "./goals/bonuses";
import { ROOM_GOALS, ROOM_TABLES } from "./goals/goals";
import { CLEAR, ESCORT, FLAG, SWEEP } from "./goals/level-goals";
import { HERO, HEROES, mario } from "./heroes";
import { superMushroom } from "./items";
import { ADVENTURE_KINDS } from "./kinds";
import { ORIGINAL_KINDS } from "./original-kinds";
import { PickWorld } from "./pick-world";
import { FIREBALL, fireFlower } from "./power-ups/fire-flower";
import { ICEBALL } from "./power-ups/ice-flower";
import { DASH } from "./power-ups/power-star";
import { EGG, TONGUE } from "./power-ups/yoshi";
import { CROWD } from "./rules/breed";
import { CHAIN } from "./rules/chain";
import { CHARGES } from "./rules/charges";
import { CLOCK } from "./rules/clock";
import { IDLE_STOMP } from "./rules/idle-stomp";
import { LEAP } from "./rules/leap";
import { BOSSES } from "./rules/stagger";
import { THROW_LIMIT } from "./rules/throw";
import { giant } from "./traits/giant";
import { helmeted } from "./traits/helmeted";
import { winged } from "./traits/winged";

const RESET = ruleTable("reset", { uses: 1 });

/** The edition of stomps, shoves and shells. It has no dice. */
export const adventure: Edition = {
  name: "adventure",
  story: "Leap onto enemies, shove them, kick shells, and keep off marked tiles.",
  tutorial: "puzzle-1",
  hero: mario,
  heroes: HEROES,
  kinds: ADVENTURE_KINDS,
  originalKinds: ORIGINAL_KINDS,
  traits: [winged, helmeted, giant],
  stock: [superMushroom, fireFlower],
  tables: [
    SLEEP,
    CROWD,
    LEAP,
    IDLE_STOMP,
    FIREBALL,
    ICEBALL,
    TONGUE,
    EGG,
    DASH,
    THROW_LIMIT,
    CHARGES,
    CHAIN,
    HERO,
    CLOCK,
    RESET,
    BOSSES,
    ...ROOM_TABLES,
  ],
  resets: RESET,
  goals: [RESCUE, FLAG, CLEAR, SWEEP, ESCORT, ...ROOM_GOALS],
  bonuses: BONUSES,
  hasDice: false,
  ui: "adventure",
  // Enemies follow Mario, so a walk that dodged them would let them drive him into a corner.
  travel: { previewsSteps: true, prefersPlainGround: true, maxDetours: 0 },
  dice: [],
  verbs: [
    ...(["move", "shove", "leap", "throw", "pickup", "consume", "drop", "buy"] as const),
    ...(["wait", "talk", "rescue", "warp", "reset"] as const),
  ],
  createWorld: (plan, seed) => new (plan.pick ? PickWorld : AdventureWorld)(plan, seed),
};
