import { Bowser } from "./actors/bowser";
import { DormantKoopa } from "./actors/dormant-koopa";
import { FlyingKoopa } from "./actors/flying-koopa";
import { Goomba } from "./actors/goomba";
import { Koopa } from "./actors/koopa";
import { Mario } from "./actors/mario";
import { PiranhaPlant } from "./actors/piranha-plant";
import { PrincessPeach } from "./actors/princess-peach";
import { Toad } from "./actors/toad";
import type { Appearance } from "./appearance";
import { Dirt } from "./grounds/dirt";
import { Floor } from "./grounds/floor";
import { HealthFountain } from "./grounds/health-fountain";
import { Lava } from "./grounds/lava";
import { Mature } from "./grounds/mature";
import { PowerFountain } from "./grounds/power-fountain";
import { Sapling } from "./grounds/sapling";
import { Sign } from "./grounds/sign";
import { Sprout } from "./grounds/sprout";
import { Wall } from "./grounds/wall";
import { WarpPipe } from "./grounds/warp-pipe";
import { Bottle } from "./items/bottle";
import { Coin } from "./items/coin";
import { Fire } from "./items/fire";
import { FireFlower } from "./items/fire-flower";
import { HandcuffKeys } from "./items/handcuff-keys";
import { PowerStar } from "./items/power-star";
import { SuperMushroom } from "./items/super-mushroom";
import { Wrench } from "./items/wrench";
import type { GameActor, GameGround, GameItem } from "./kingdom";
import { DEFAULT_RULES, type Rules } from "./rules";

/** How world files, snapshots and help get from a name or a glyph to a class. */
export interface Kind<T> {
  readonly name: string;
  /** Built with the default rules, to be asked about the kind. It never enters a world. */
  readonly specimen: T;
  create(rules: Rules, text?: string): T;
}
export type ActorKind = Kind<GameActor>;
export type ItemKind = Kind<GameItem>;
export type GroundKind = Kind<GameGround>;

function kind<T extends { kind: string }>(create: Kind<T>["create"]): Kind<T> {
  const specimen = create(DEFAULT_RULES);
  return { name: specimen.kind, specimen, create };
}

export const MARIO: ActorKind = kind((rules) => new Mario(rules));
export const DIRT: GroundKind = kind(() => new Dirt());

export const ACTOR_KINDS: readonly ActorKind[] = [
  MARIO,
  kind(() => new Toad()),
  kind(() => new PrincessPeach()),
  kind((rules) => new Goomba(rules)),
  kind((rules) => new Koopa(rules)),
  kind((rules) => new FlyingKoopa(rules)),
  kind((rules) => new DormantKoopa(rules)),
  kind((rules) => new PiranhaPlant(rules)),
  kind((rules) => new Bowser(rules)),
];

export const ITEM_KINDS: readonly ItemKind[] = [
  kind((rules) => new Coin(rules)),
  kind((rules) => new Wrench(rules)),
  kind((rules) => new SuperMushroom(rules)),
  kind((rules) => new PowerStar(rules)),
  kind((rules) => new FireFlower(rules)),
  kind(() => new Bottle()),
  kind(() => new HandcuffKeys()),
  kind((rules) => new Fire(rules)),
];

export const GROUND_KINDS: readonly GroundKind[] = [
  DIRT,
  kind(() => new Floor()),
  kind((rules) => new Wall(rules)),
  kind((rules) => new Sprout(rules)),
  kind((rules) => new Sapling(rules)),
  kind((rules) => new Mature(rules)),
  kind(() => new WarpPipe()),
  kind((rules) => new Lava(rules)),
  kind((rules) => new HealthFountain(rules)),
  kind((rules) => new PowerFountain(rules)),
  kind((_rules, text) => new Sign(text)),
];

export const ALL_KINDS = [...ACTOR_KINDS, ...ITEM_KINDS, ...GROUND_KINDS];

const APPEARANCES = new Map(ALL_KINDS.map(({ name, specimen }) => [name, specimen.appearance]));

export function appearanceOf(kindName: string): Appearance | undefined {
  return APPEARANCES.get(kindName);
}
