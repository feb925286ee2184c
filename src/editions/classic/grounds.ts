import { kind, type Definition } from "../../game/content/kind";
import type { Numbers, Rules } from "../../game/content/rules";
import { Dirt } from "../../game/grounds/dirt";
import { Floor } from "../../game/grounds/floor";
import { HealthFountain } from "../../game/grounds/health-fountain";
import { Lava } from "../../game/grounds/lava";
import { Mature } from "../../game/grounds/mature";
import { PowerFountain } from "../../game/grounds/power-fountain";
import { Sapling } from "../../game/grounds/sapling";
import { Sign } from "../../game/grounds/sign";
import { Sprout } from "../../game/grounds/sprout";
import { Wall } from "../../game/grounds/wall";
import { WarpPipe } from "../../game/grounds/warp-pipe";
import { Status } from "../../game/status";
import { COINS, ENEMIES, FLOWERS, RESET, RUBBLE, WATER } from "./tables";

const forTrees = (
  rules: Rules,
): Numbers<"rubble" | "enemyLimit" | "flowerChance" | "resetChance"> => ({
  rubble: rules.of(RUBBLE).coin,
  enemyLimit: rules.of(ENEMIES).limit,
  flowerChance: rules.of(FLOWERS).chance,
  resetChance: rules.of(RESET).treeChance,
});

const fountain = { table: "fountain", numbers: { portions: 10, refillAfter: 5 } };

export const CLASSIC_GROUNDS: readonly Definition[] = [
  kind(Dirt, { fit: () => ({ about: "trees take root in it" }) }),
  kind(Floor, { fit: () => ({ about: "no enemy enters" }) }),
  kind(Wall, {
    numbers: { jumpChance: 0.8, fallDamage: 20 },
    fit: (_, rules) => ({ about: "high ground", rubble: rules.of(RUBBLE).coin }),
  }),
  kind(Sprout, {
    numbers: { jumpChance: 0.9, fallDamage: 10, turns: 10, spawnChance: 0.1 },
    fit: (_, rules) => ({
      ...forTrees(rules),
      about: "breeds Goombas, then grows",
      capabilities: [Status.Passing],
    }),
  }),
  kind(Sapling, {
    numbers: { jumpChance: 0.8, fallDamage: 20, turns: 10, coinChance: 0.1 },
    fit: (_, rules) => ({
      ...forTrees(rules),
      about: "drops coins, then grows",
      capabilities: [Status.Passing],
      coinLimit: rules.of(COINS).limit,
    }),
  }),
  kind(Mature, {
    numbers: {
      jumpChance: 0.7,
      fallDamage: 30,
      spawnChance: 0.15,
      flyingChance: 0.5,
      seedEvery: 5,
      witherChance: 0.2,
    },
    fit: ({ witherChance }, rules) => ({
      ...forTrees(rules),
      about: "breeds Koopas, seeds, withers",
      capabilities: witherChance > 0 ? [Status.Passing] : [],
    }),
  }),
  kind(WarpPipe, { fit: () => ({ about: "jump on, then warp", capabilities: [Status.Solid] }) }),
  kind(Lava, { numbers: { damage: 15 }, fit: () => ({ about: "hurts; no enemy enters" }) }),
  kind(HealthFountain, {
    ...fountain,
    fit: (_, rules) => ({ about: "its water heals", strength: rules.of(WATER) }),
  }),
  kind(PowerFountain, {
    ...fountain,
    fit: (_, rules) => ({ about: "its water adds damage for good", strength: rules.of(WATER) }),
  }),
  kind(Sign, { fit: () => ({ about: "step on it to read it" }) }),
];
