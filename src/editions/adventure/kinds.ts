import type { KindDefinition } from "../../game/content/kind";
import { BADGES } from "./badges/badges";
import { cherryBomb } from "./badges/bomb/cherry-bomb";
import { emptyShell } from "./badges/shell/empty-shell";
import { bigBobOmb } from "./bosses/big-bob-omb";
import { boomBoom } from "./bosses/boom-boom";
import { bowser } from "./bosses/bowser";
import { chillBully } from "./bosses/chill-bully";
import { kingBobOmb } from "./bosses/king-bob-omb";
import { kingBoo } from "./bosses/king-boo";
import { lakithunder } from "./bosses/lakithunder";
import { ragingBoomBoom } from "./bosses/raging-boom-boom";
import { axe, bridge } from "./devices/axe";
import { cloud, cloudGap } from "./devices/cloud";
import { conveyor } from "./devices/conveyor";
import { fireBar } from "./devices/fire-bar";
import { ice } from "./devices/ice";
import { mud } from "./devices/mud";
import { pSwitch } from "./devices/p-switch";
import { powBlock } from "./devices/pow-block";
import { questionBlock } from "./devices/question-block";
import { spikeTrap } from "./devices/spike-trap";
import { spring } from "./devices/spring";
import { sapling, sprout } from "./devices/sprout";
import { billBlaster } from "./enemies/bill-blaster";
import { bobOmb } from "./enemies/bob-omb";
import { boo } from "./enemies/boo";
import { bulletBill } from "./enemies/bullet-bill";
import { bully } from "./enemies/bully";
import { buzzyBeetle, buzzyShell } from "./enemies/buzzy-beetle";
import { chainChomp } from "./enemies/chain-chomp";
import { bonePile, dryBones } from "./enemies/dry-bones";
import { fishinBoo } from "./enemies/fishin-boo";
import { flyingKoopa } from "./enemies/flying-koopa";
import { fuzzy } from "./enemies/fuzzy";
import { goomba } from "./enemies/goomba";
import { hammerBro } from "./enemies/hammer-bro";
import { koopa, koopaShell } from "./enemies/koopa";
import { lakitu } from "./enemies/lakitu";
import { magikoopa } from "./enemies/magikoopa";
import { montyMole } from "./enemies/monty-mole";
import { nest } from "./enemies/nest";
import { penguin } from "./enemies/penguin";
import { piranhaPlant } from "./enemies/piranha-plant";
import { podoboo } from "./enemies/podoboo";
import { shieldGuy } from "./enemies/shield-guy";
import { snifit } from "./enemies/snifit";
import { spiny } from "./enemies/spiny";
import { thief } from "./enemies/thief";
import { thwomp } from "./enemies/thwomp";
import { peach, toad } from "./friends";
import { redCoin } from "./goals/collect";
import { risingLava } from "./goals/outrun";
import { incoming } from "./goals/waves";
import { brick, dirt, exit, flag, floor, lava, pipe, pit, sign, wall } from "./grounds";
import { coin, key, superMushroom } from "./items";
import { feather } from "./power-ups/feather";
import { fireFlower } from "./power-ups/fire-flower";
import { iceFlower } from "./power-ups/ice-flower";
import { powerStar } from "./power-ups/power-star";
import { wrench } from "./power-ups/wrench";
import { yoshi } from "./power-ups/yoshi";

/** Every kind of the adventure, in the order of the help page. */
export const ADVENTURE_KINDS: readonly KindDefinition[] = [
  toad,
  peach,

  // Enemies
  goomba,
  koopa,
  koopaShell,
  flyingKoopa,
  spiny,
  bobOmb,
  hammerBro,
  thwomp,
  billBlaster,
  bulletBill,
  lakitu,
  piranhaPlant,
  buzzyBeetle,
  buzzyShell,
  chainChomp,
  montyMole,
  bully,
  penguin,
  fuzzy,
  boo,
  dryBones,
  bonePile,
  podoboo,
  magikoopa,
  snifit,
  shieldGuy,
  fishinBoo,

  // What the goals of a room need
  thief,
  nest,
  incoming,

  // Bosses, and the devices of Bowser's arena
  boomBoom,
  kingBobOmb,
  chillBully,
  lakithunder,
  kingBoo,
  bowser,
  ragingBoomBoom,
  bigBobOmb,
  bridge,
  axe,

  // Items and power-ups
  coin,
  redCoin,
  key,
  superMushroom,
  fireFlower,
  iceFlower,
  feather,
  yoshi,
  powerStar,
  wrench,

  // Badges, and what they leave behind
  ...BADGES,
  emptyShell,
  cherryBomb,

  // Plain grounds
  dirt,
  floor,
  flag,
  exit,
  pit,
  lava,
  risingLava,
  brick,
  wall,
  pipe,
  sign,

  // Devices
  ice,
  spring,
  cloud,
  cloudGap,
  questionBlock,
  powBlock,
  sprout,
  sapling,
  pSwitch,
  spikeTrap,
  conveyor,
  mud,
  fireBar,
];
