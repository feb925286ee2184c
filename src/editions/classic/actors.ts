import { Bowser } from "../../game/actors/bosses/bowser";
import { DormantKoopa } from "../../game/actors/enemies/dormant-koopa";
import type { EnemyTraits } from "../../game/actors/enemies/enemy";
import { FlyingKoopa } from "../../game/actors/enemies/flying-koopa";
import { Goomba } from "../../game/actors/enemies/goomba";
import { Koopa } from "../../game/actors/enemies/koopa";
import { PiranhaPlant } from "../../game/actors/enemies/piranha-plant";
import { Mario } from "../../game/actors/mario";
import { PrincessPeach } from "../../game/actors/princess-peach";
import { Toad } from "../../game/actors/toad";
import { AttackBehavior } from "../../game/behaviors/classic/attack-behavior";
import { DrinkBehavior } from "../../game/behaviors/classic/drink-behavior";
import { FollowBehavior } from "../../game/behaviors/classic/follow-behavior";
import { SuicideBehavior } from "../../game/behaviors/classic/suicide-behavior";
import { WanderBehavior } from "../../game/behaviors/classic/wander-behavior";
import { kind, type Definition } from "../../game/content/kind";
import type { Rules } from "../../game/content/rules";
import { HandcuffKeys } from "../../game/items/handcuff-keys";
import { SuperMushroom } from "../../game/items/super-mushroom";
import { Status } from "../../game/status";
import { ENEMIES, RESET } from "./tables";

/** Attacks, follows once it has fought, drinks, and otherwise stands still. */
const guarding = (rules: Rules): EnemyTraits["behaviors"] => [
  new AttackBehavior(),
  new FollowBehavior(rules.of(ENEMIES).followRange),
  new DrinkBehavior(),
];

const roaming = (rules: Rules): EnemyTraits["behaviors"] => [
  ...guarding(rules),
  new WanderBehavior(),
];

export const mario = kind(Mario, {
  numbers: { hp: 100, coins: 0, damage: 5, hitChance: 0.5 },
  fit: ({ damage, hitChance }) => ({
    about: "you; M while tall",
    fist: { verb: "punches", damage, hitChance },
  }),
});

export const CLASSIC_ACTORS: readonly Definition[] = [
  kind(Toad, {
    fit: () => ({
      about: "talks and trades",
      advice: [
        {
          line: "You might need a wrench to smash Koopa's hard shells.",
          unless: Status.BreaksKoopaShell,
        },
        { line: "You better get back to finding the Power Stars.", unless: Status.Invincible },
      ],
    }),
  }),
  kind(PrincessPeach, { fit: () => ({ about: "bring her the key to win" }) }),
  kind(Goomba, {
    numbers: { hp: 20, damage: 10, hitChance: 0.5, reach: 1, leaveChance: 0.1 },
    fit: ({ hp, damage, leaveChance }, rules) => ({
      about:
        leaveChance > 0
          ? `${hp <= 20 && damage <= 10 ? "weak, and " : ""}soon wanders off`
          : "wanders about",
      behaviors: [new SuicideBehavior(leaveChance), ...roaming(rules)],
    }),
  }),
  kind(Koopa, {
    numbers: { hp: 100, damage: 30, hitChance: 0.5, reach: 1 },
    fit: (_, rules) => ({
      about: "tough; leaves a shell",
      leavesShell: true,
      behaviors: roaming(rules),
    }),
  }),
  kind(FlyingKoopa, {
    numbers: { hp: 150, damage: 30, hitChance: 0.5, reach: 1 },
    fit: (_, rules) => ({
      about: "flies over walls and trees",
      leavesShell: true,
      behaviors: roaming(rules),
    }),
  }),
  kind(DormantKoopa, {
    fit: () => ({ about: "a wrench gets a mushroom out", drops: [SuperMushroom.nature.kind] }),
  }),
  kind(PiranhaPlant, {
    numbers: { hp: 150, damage: 90, hitChance: 0.5, reach: 1 },
    fit: (_, rules) => ({
      about: "guards a pipe; never moves",
      behaviors: [new AttackBehavior(), new DrinkBehavior()],
      resetBonus: rules.of(RESET).plantBonus,
    }),
  }),
  kind(Bowser, {
    numbers: { hp: 500, damage: 80, hitChance: 0.5, reach: 1 },
    fit: (_, rules) => ({
      about: "has the key; hits leave fire",
      behaviors: guarding(rules),
      drops: [HandcuffKeys.nature.kind],
    }),
  }),
];
