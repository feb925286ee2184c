import { FireBar } from "../../game/actors/enemies/fire-bar";
import { SweepBehavior } from "../../game/behaviors/adventure/sweep-behavior";
import { kind, type Definition } from "../../game/content/kind";
import { PowBlock, QuestionBlock } from "../../game/grounds/devices/blocks";
import { Cloud, CloudGap } from "../../game/grounds/devices/cloud";
import { Conveyor } from "../../game/grounds/devices/conveyor";
import { Ice } from "../../game/grounds/devices/ice";
import { Mud } from "../../game/grounds/devices/mud";
import { PSwitch } from "../../game/grounds/devices/p-switch";
import { Shoot, YoungTree } from "../../game/grounds/devices/shoot";
import { Spikes } from "../../game/grounds/devices/spikes";
import { Spring } from "../../game/grounds/devices/spring";
import { sleeper } from "./fittings";

/** The grounds that do something, and the one device that is an actor. */
export const ADVENTURE_DEVICES: readonly Definition[] = [
  kind(Ice, {
    fit: () => ({ about: "whoever steps, lands or is shoved onto it slides on; fire melts it" }),
  }),
  kind(Spring, {
    numbers: { reach: 3 },
    fit: ({ reach }) => ({
      about: `throws whoever enters ${reach} tiles on, and lets Mario leap at once`,
    }),
  }),
  kind(Cloud, { fit: () => ({ about: "once left, it is a pit for some turns" }) }),
  kind(CloudGap, {
    numbers: { turns: 6 },
    fit: ({ turns }) => ({ about: `a pit, until its cloud comes back after ${turns} turns` }),
  }),
  kind(QuestionBlock, {
    fit: () => ({ about: "a shove, a shell or a blast opens it for a coin or an item" }),
  }),
  kind(PowBlock, {
    numbers: { reach: 3 },
    fit: ({ reach }) => ({
      about: `a shove, a shell or a blast sets it off: it strikes all enemies on foot within ${reach}`,
    }),
  }),
  kind(Shoot, {
    numbers: { turns: 6, reach: 7 },
    fit: ({ turns }) => ({
      about: `after ${turns} turns near Mario it is a sapling and breeds a Goomba; tread on it or burn it`,
    }),
  }),
  kind(YoungTree, { fit: () => ({ about: "leap over it; a shell or a blast fells it" }) }),
  kind(PSwitch, {
    numbers: { turns: 8, reach: 5 },
    fit: ({ turns, reach }) => ({
      about: `step on it: within ${reach} tiles, bricks and coins change places for ${turns} turns`,
    }),
  }),
  kind(Spikes, {
    numbers: { turns: 3 },
    fit: ({ turns }) => ({
      about: `strikes whoever is on it every ${turns} turns, and is marked before`,
    }),
  }),
  kind(Conveyor, {
    fit: () => ({
      about: "moves whoever ends a turn on it one tile: } east, { west, A north, J south",
    }),
  }),
  kind(Mud, {
    numbers: { turns: 2 },
    fit: ({ turns }) => ({
      about: `an enemy that enters loses a turn; Mario cannot leap for ${turns} turns`,
    }),
  }),
  kind(FireBar, {
    numbers: { reach: 2 },
    fit: ({ reach }, rules) => ({
      ...sleeper(rules, new SweepBehavior(reach)),
      about: `turns clockwise, burning the ${reach} tiles that it has marked; nothing hurts it`,
      reach: 0,
    }),
  }),
];
