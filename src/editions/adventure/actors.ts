import { BillBlaster } from "../../game/actors/enemies/bill-blaster";
import { BobOmb } from "../../game/actors/enemies/bob-omb";
import { BulletBill } from "../../game/actors/enemies/bullet-bill";
import { DormantKoopa } from "../../game/actors/enemies/dormant-koopa";
import { FlyingKoopa } from "../../game/actors/enemies/flying-koopa";
import { Goomba } from "../../game/actors/enemies/goomba";
import { HammerBro } from "../../game/actors/enemies/hammer-bro";
import { Koopa } from "../../game/actors/enemies/koopa";
import { Spiny } from "../../game/actors/enemies/spiny";
import { Thwomp } from "../../game/actors/enemies/thwomp";
import { Mario } from "../../game/actors/mario";
import { PrincessPeach } from "../../game/actors/princess-peach";
import { Toad } from "../../game/actors/toad";
import { AimBehavior } from "../../game/behaviors/adventure/aim-behavior";
import { ChaseBehavior } from "../../game/behaviors/adventure/chase-behavior";
import { EscortBehavior } from "../../game/behaviors/adventure/escort-behavior";
import { FireBehavior } from "../../game/behaviors/adventure/fire-behavior";
import { FlyBehavior } from "../../game/behaviors/adventure/fly-behavior";
import { FuseBehavior } from "../../game/behaviors/adventure/fuse-behavior";
import { WakeBehavior } from "../../game/behaviors/adventure/wake-behavior";
import { kind, type Definition } from "../../game/content/kind";
import { aroundMario, downTheLane } from "../../game/fight/patterns";
import { Status } from "../../game/status";
import { chasing, PAYS, SHELLED, sleeper } from "./fittings";

export const hero = kind(Mario, { numbers: { hp: 3, coins: 0 }, fit: () => ({ about: "you" }) });

// Each `about` is the kind's whole rule, for look and help. Where `reach` is how far an enemy aims or
// sees, its fitting gives the reach of its bite anew.
export const ADVENTURE_ACTORS: readonly Definition[] = [
  kind(Toad, { fit: () => ({ about: "talks and trades", advice: [] }) }),
  kind(PrincessPeach, {
    fit: () => ({
      about:
        "bring her the key to win; in an escort she follows, and a strike on her costs a heart",
      behaviors: [new EscortBehavior()],
    }),
  }),
  kind(Goomba, {
    numbers: { reach: 1 },
    fit: (_, rules) => ({
      ...sleeper(rules, ...chasing()),
      about: "chases and bites; a stomp defeats it",
      capabilities: PAYS,
    }),
  }),
  kind(Koopa, {
    numbers: { reach: 1 },
    fit: (_, rules) => ({
      ...sleeper(rules, ...chasing()),
      about: "chases and bites; a stomp makes it a shell",
      capabilities: SHELLED,
    }),
  }),
  kind(DormantKoopa, {
    numbers: { turns: 6 },
    fit: ({ turns }) => ({
      about: `shoved, it slides through enemies; wakes after ${turns} turns`,
      behaviors: [new WakeBehavior()],
      capabilities: [Status.Worthless, Status.Demolishes],
    }),
  }),
  kind(FlyingKoopa, {
    numbers: { reach: 1 },
    fit: (_, rules) => ({
      ...sleeper(rules, ...chasing()),
      about: "chases over pits too; a stomp takes its wings",
      capabilities: SHELLED,
    }),
  }),
  kind(Spiny, {
    numbers: { reach: 1 },
    fit: (_, rules) => ({
      ...sleeper(rules, ...chasing()),
      about: "chases and bites; cannot be stomped, only shoved",
      capabilities: PAYS,
    }),
  }),
  kind(BobOmb, {
    numbers: { reach: 1, fuse: 3 },
    fit: ({ fuse }, rules) => ({
      ...sleeper(rules, new FuseBehavior(), new ChaseBehavior()),
      about: `lights beside Mario, or if stomped or shoved; blasts 3 by 3 on turn ${fuse} of its fuse`,
    }),
  }),
  kind(HammerBro, {
    numbers: { nearest: 2, reach: 5, rest: 1 },
    fit: ({ nearest, reach, rest }, rules) => ({
      ...sleeper(rules, new AimBehavior(aroundMario(nearest, reach), rest), ...chasing()),
      about: `from ${nearest} to ${reach} tiles it marks a cross on Mario, then strikes it; else chases and bites`,
      capabilities: PAYS,
      reach: 1,
    }),
  }),
  kind(Thwomp, {
    numbers: { reach: 5, rest: 1 },
    fit: ({ reach, rest }, rules) => ({
      ...sleeper(rules, new AimBehavior(downTheLane(reach), rest)),
      about: `marks ${reach} tiles of its row or column if it sees Mario there, then strikes; nothing hurts it`,
      reach: 0,
    }),
  }),
  kind(BillBlaster, {
    numbers: { reach: 12, reload: 3 },
    fit: ({ reach, reload }, rules) => ({
      ...sleeper(rules, new FireBehavior(reach, reload)),
      about: `fires a bullet if it sees Mario within ${reach} in its row or column; nothing hurts it`,
      reach: 0,
    }),
  }),
  kind(BulletBill, {
    numbers: { speed: 2 },
    fit: ({ speed }) => ({
      about: `flies the ${speed} tiles that it marks, and hits the first in its way; can be stomped`,
      hp: 1,
      reach: 0,
      behaviors: [new FlyBehavior()],
    }),
  }),
];
