import { BoomBoom } from "../../game/actors/bosses/boom-boom";
import type { BossTraits } from "../../game/actors/bosses/boss";
import { Bowser } from "../../game/actors/bosses/bowser";
import { ChillBully } from "../../game/actors/bosses/chill-bully";
import { KingBobOmb } from "../../game/actors/bosses/king-bob-omb";
import { KingBoo } from "../../game/actors/bosses/king-boo";
import { Lakithunder } from "../../game/actors/bosses/lakithunder";
import { BobOmb } from "../../game/actors/enemies/bob-omb";
import { FlyingKoopa } from "../../game/actors/enemies/flying-koopa";
import { Koopa } from "../../game/actors/enemies/koopa";
import { Spiny } from "../../game/actors/enemies/spiny";
import { BiteBehavior } from "../../game/behaviors/adventure/bite-behavior";
import { ChaseBehavior } from "../../game/behaviors/adventure/chase-behavior";
import { HauntBehavior } from "../../game/behaviors/adventure/haunt-behavior";
import { SleepBehavior } from "../../game/behaviors/adventure/sleep-behavior";
import { BombardBehavior } from "../../game/behaviors/bosses/bombard-behavior";
import { ChargeBehavior } from "../../game/behaviors/bosses/charge-behavior";
import { RampageBehavior } from "../../game/behaviors/bosses/rampage-behavior";
import { SpookBehavior } from "../../game/behaviors/bosses/spook-behavior";
import { StanceBehavior } from "../../game/behaviors/bosses/stance-behavior";
import { StormBehavior } from "../../game/behaviors/bosses/storm-behavior";
import { SwingBehavior } from "../../game/behaviors/bosses/swing-behavior";
import { kind, type Definition } from "../../game/content/kind";
import { Axe, Bridge } from "../../game/grounds/devices/bridge";
import { Status } from "../../game/status";

type Behaviors = BossTraits["behaviors"];

/** A boss never sleeps, but may be made to lose a turn as any enemy may. */
const boss = (
  ...behaviors: Behaviors
): Pick<BossTraits, "behaviors" | "capabilities" | "reach"> => ({
  behaviors: [new SleepBehavior(), new StanceBehavior(), ...behaviors],
  capabilities: [Status.Boss],
  reach: 1,
});

export const ADVENTURE_BOSSES: readonly Definition[] = [
  kind(BoomBoom, {
    numbers: { hp: 4, bounty: 10, reach: 7, open: 4, minions: 3 },
    fit: ({ reach }) => ({
      ...boss(new ChargeBehavior(reach), new BiteBehavior(), new ChaseBehavior()),
      about: "bites, or charges down the lane that he marks; stomp him once he has hit a wall",
      minion: Koopa.nature.kind,
    }),
  }),
  kind(KingBobOmb, {
    numbers: { hp: 4, bounty: 10, rest: 1, minions: 3 },
    fit: ({ rest }) => ({
      ...boss(new BiteBehavior(), new BombardBehavior(rest)),
      about:
        "plods, bites and throws Bob-ombs behind Mario; only a blast hurts him, so kick them back",
      minion: BobOmb.nature.kind,
    }),
  }),
  kind(ChillBully, {
    numbers: { hp: 5, bounty: 10, skid: 2, minions: 3 },
    fit: ({ skid }) => ({
      ...boss(new SwingBehavior(), new ChaseBehavior()),
      about: `marks 3 by 3 on Mario, then butts in; one shove for each blow skids him ${skid}; only a fall hurts him`,
      minion: Spiny.nature.kind,
      reach: 0,
    }),
  }),
  kind(Lakithunder, {
    numbers: { hp: 3, bounty: 10, reach: 6, rest: 2, open: 4, minions: 4 },
    fit: ({ reach, rest }) => ({
      ...boss(new StormBehavior(reach, rest)),
      about:
        "marks an X of lightning on Mario; bring down the fliers that he calls, then stomp him",
      minion: FlyingKoopa.nature.kind,
      reach: 0,
    }),
  }),
  kind(KingBoo, {
    numbers: { hp: 5, bounty: 10, reach: 4, minions: 5 },
    fit: ({ reach }) => ({
      ...boss(new SpookBehavior(reach), new BiteBehavior(), new HauntBehavior()),
      about:
        "hides while Mario moves toward him, else marks a cross; his doubles never hide, and only bite",
    }),
  }),
  kind(Bowser, {
    numbers: { hp: 6, bounty: 20, reach: 4, leapReach: 10, open: 3, minions: 2 },
    fit: ({ reach, leapReach }) => ({
      ...boss(new RampageBehavior(reach, leapReach), new BiteBehavior(), new ChaseBehavior()),
      about:
        "bites; marks his breath, later his leaps, at last both; stomp him as he pants, or use the axe",
      // One word must do for his bite, his breath and his landing.
      verb: "hits",
      capabilities: [Status.Boss, Status.PassesWalls],
      minion: Koopa.nature.kind,
    }),
  }),
  kind(Bridge, { fit: () => ({ about: "anyone walks on it; the axe tips enemies off it" }) }),
  kind(Axe, {
    fit: () => ({
      about: "step on it to tip enemies off the bridge; that costs Bowser a whole phase",
    }),
  }),
];
