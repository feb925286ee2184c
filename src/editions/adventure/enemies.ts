import { BillBlaster } from "../../game/actors/enemies/bill-blaster";
import { BobOmb } from "../../game/actors/enemies/bob-omb";
import { Boo } from "../../game/actors/enemies/boo";
import { BulletBill } from "../../game/actors/enemies/bullet-bill";
import { Bully } from "../../game/actors/enemies/bully";
import { BuzzyBeetle, BuzzyShell } from "../../game/actors/enemies/buzzy-beetle";
import { ChainChomp } from "../../game/actors/enemies/chain-chomp";
import { DormantKoopa } from "../../game/actors/enemies/dormant-koopa";
import { BonePile, DryBones } from "../../game/actors/enemies/dry-bones";
import { FlyingKoopa } from "../../game/actors/enemies/flying-koopa";
import { Fuzzy } from "../../game/actors/enemies/fuzzy";
import { Goomba } from "../../game/actors/enemies/goomba";
import { HammerBro } from "../../game/actors/enemies/hammer-bro";
import { Koopa } from "../../game/actors/enemies/koopa";
import { Lakitu } from "../../game/actors/enemies/lakitu";
import { Magikoopa } from "../../game/actors/enemies/magikoopa";
import { MontyMole } from "../../game/actors/enemies/monty-mole";
import { Penguin } from "../../game/actors/enemies/penguin";
import { PiranhaPlant } from "../../game/actors/enemies/piranha-plant";
import { Podoboo } from "../../game/actors/enemies/podoboo";
import { Spiny } from "../../game/actors/enemies/spiny";
import { Thwomp } from "../../game/actors/enemies/thwomp";
import { AimBehavior } from "../../game/behaviors/adventure/aim-behavior";
import { BargeBehavior } from "../../game/behaviors/adventure/barge-behavior";
import { BiteBehavior } from "../../game/behaviors/adventure/bite-behavior";
import { BurrowBehavior } from "../../game/behaviors/adventure/burrow-behavior";
import { ChaseBehavior } from "../../game/behaviors/adventure/chase-behavior";
import { ConjureBehavior } from "../../game/behaviors/adventure/conjure-behavior";
import { DropBehavior } from "../../game/behaviors/adventure/drop-behavior";
import { EruptBehavior } from "../../game/behaviors/adventure/erupt-behavior";
import { FireBehavior } from "../../game/behaviors/adventure/fire-behavior";
import { FlyBehavior } from "../../game/behaviors/adventure/fly-behavior";
import { FuseBehavior } from "../../game/behaviors/adventure/fuse-behavior";
import { HauntBehavior } from "../../game/behaviors/adventure/haunt-behavior";
import { HideBehavior } from "../../game/behaviors/adventure/hide-behavior";
import { LungeBehavior } from "../../game/behaviors/adventure/lunge-behavior";
import { PatrolBehavior } from "../../game/behaviors/adventure/patrol-behavior";
import { SnapBehavior } from "../../game/behaviors/adventure/snap-behavior";
import { TetherBehavior } from "../../game/behaviors/adventure/tether-behavior";
import { WakeBehavior } from "../../game/behaviors/adventure/wake-behavior";
import { kind, type Definition } from "../../game/content/kind";
import { aroundMario, downTheLane } from "../../game/fight/patterns";
import { Status } from "../../game/status";
import { biter, chasing, PAYS, PAYS_AND_DEMOLISHES, sleeper } from "./fittings";

// Each `about` is the kind's whole rule, for look and help. Where `reach` is how far an enemy aims or
// sees, its fitting gives the reach of its bite anew.
export const ADVENTURE_ENEMIES: readonly Definition[] = [
  kind(Goomba, biter(PAYS, "chases and bites; a stomp defeats it")),
  kind(Koopa, biter(PAYS_AND_DEMOLISHES, "chases and bites; a stomp makes it a shell")),
  kind(DormantKoopa, {
    numbers: { turns: 6 },
    fit: ({ turns }) => ({
      about: `shoved, it slides through enemies; wakes after ${turns} turns`,
      behaviors: [new WakeBehavior()],
      capabilities: [Status.Worthless, Status.Demolishes],
    }),
  }),
  kind(FlyingKoopa, biter(PAYS_AND_DEMOLISHES, "chases over pits too; a stomp takes its wings")),
  kind(Spiny, biter(PAYS, "chases and bites; cannot be stomped, only shoved")),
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
  kind(Lakitu, {
    numbers: { distance: 3, spread: 3, rest: 2, spinies: 4 },
    fit: (numbers, rules) => ({
      ...sleeper(rules, new DropBehavior(numbers)),
      about:
        "keeps away and drops Spinies on marked tiles, ever nearer, at last on Mario; can be stomped",
      capabilities: PAYS,
      reach: 0,
    }),
  }),
  kind(PiranhaPlant, {
    numbers: { rest: 1 },
    fit: ({ rest }, rules) => ({
      ...sleeper(rules, new SnapBehavior(rest)),
      about:
        "rises, bites the tiles around it, and sinks; hurt only while up, and never by a stomp",
      capabilities: [...PAYS, Status.Spiked, Status.MayRemain],
      reach: 0,
      startsHidden: true,
      resetBonus: 0,
    }),
  }),
  kind(
    BuzzyBeetle,
    biter(
      PAYS_AND_DEMOLISHES,
      "chases and bites; a stomp makes it a shell; fire and blasts do it no harm",
    ),
  ),
  kind(BuzzyShell, {
    numbers: { turns: 6 },
    fit: ({ turns }) => ({
      about: `shoved, it slides through enemies; proof against fire and blasts; wakes after ${turns} turns`,
      behaviors: [new WakeBehavior()],
      capabilities: [Status.Worthless, Status.Demolishes],
    }),
  }),
  kind(ChainChomp, {
    numbers: { reach: 3, rest: 1 },
    fit: ({ reach, rest }, rules) => ({
      ...sleeper(rules, new TetherBehavior(reach, rest)),
      about: `marks ${reach} tiles in line with Mario, lunges, and is hauled back; cannot be stomped or shoved`,
      capabilities: PAYS,
      reach: 0,
    }),
  }),
  kind(MontyMole, {
    numbers: { reach: 4, rest: 2 },
    fit: ({ reach, rest }, rules) => ({
      ...sleeper(rules, new BurrowBehavior(reach, rest)),
      about: `marks Mario's tile within ${reach} if it is dirt, and comes up there; hurt only while it is out`,
      capabilities: [...PAYS, Status.PassesWalls],
      reach: 0,
      startsHidden: true,
    }),
  }),
  kind(Bully, {
    fit: (_, rules) => ({
      ...sleeper(rules, new BargeBehavior(), new ChaseBehavior()),
      about: "chases and shoves Mario, which at a pit costs a heart; a stomp only knocks it back",
      capabilities: PAYS,
      reach: 0,
    }),
  }),
  kind(Penguin, {
    numbers: { reach: 6, rest: 1 },
    fit: ({ reach, rest }, rules) => ({
      ...sleeper(rules, new LungeBehavior(reach, rest), new ChaseBehavior()),
      about: `marks ${reach} tiles in line with Mario and slides down them, even into a pit; else chases`,
      capabilities: PAYS,
      reach: 0,
    }),
  }),
  kind(Fuzzy, {
    numbers: { length: 4 },
    fit: ({ length }, rules) => ({
      ...sleeper(rules, new PatrolBehavior(length)),
      about: `drifts ${length} tiles to and fro, stinging the one it marks; cannot be stomped; a shove turns it`,
      capabilities: PAYS,
      reach: 0,
    }),
  }),
  kind(Boo, {
    numbers: { reach: 1 },
    fit: (_, rules) => ({
      ...sleeper(rules, new HideBehavior(), new BiteBehavior(), new HauntBehavior()),
      about:
        "chases through walls and bites; hides, safe and harmless, while Mario's last move was toward it",
      capabilities: PAYS,
    }),
  }),
  kind(
    DryBones,
    biter(PAYS, "chases and bites; a stomp or a blow leaves a pile that gets up again; pays once"),
  ),
  kind(BonePile, {
    numbers: { turns: 4 },
    fit: ({ turns }) => ({
      about: `gets up after ${turns} turns, unless it is struck or shoved into a pit`,
      behaviors: [new WakeBehavior()],
      capabilities: [Status.Worthless],
    }),
  }),
  kind(Podoboo, {
    numbers: { reach: 2, rest: 1 },
    fit: ({ reach, rest }, rules) => ({
      ...sleeper(rules, new EruptBehavior(reach, rest)),
      about: `leaps from lava onto a marked tile within ${reach}; cannot be stomped; shoved far from lava, it goes out`,
      capabilities: PAYS,
      reach: 0,
    }),
  }),
  kind(Magikoopa, {
    numbers: { reach: 5, rest: 2, blink: 3 },
    fit: ({ reach, rest }, rules) => ({
      ...sleeper(rules, new ConjureBehavior(reach, rest), new ChaseBehavior()),
      about:
        "makes a Goomba of a marked brick, or else zaps Mario's tile; blinks from a stomp unless casting",
      capabilities: PAYS_AND_DEMOLISHES,
      reach: 0,
    }),
  }),
];
