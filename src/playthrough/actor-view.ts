import type { Direction, Point } from "../engine/geometry";
import type { Weapon } from "../engine/weapon";
import type { Intent } from "../game/intents";
import type { Appearance } from "../game/appearance";
import { turnsLeft, effectsInSlot, type Effect } from "../game/effects";
import { worstBlow } from "../game/combat/threats";
import { poseOf, type Pose } from "../game/pose";
import { isTrait, traitOf, type TraitName } from "../game/traits";
import type { GameActor } from "../game/types";
import {
  isAttacker,
  hasHeading,
  isBoss,
  isShut,
  isTimed,
  type BossFacts,
  isMarker,
} from "../game/roles";
import { Status } from "../game/status";
import type { MarioWorld } from "../game/world/mario-world";
import type { Visible } from "./tile-view";

export type { Intent };

export interface StatusView {
  readonly effect: Effect;
  /** The count includes this turn. A status without a count lasts until something ends it. */
  readonly turnsLeft: number | undefined;
  readonly throwsLeft: number | undefined;
}

export class ActorView implements Visible, Point {
  readonly id: number;
  readonly kind: string;
  readonly family: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly hp: number;
  readonly maxHp: number;

  constructor(
    private readonly actor: GameActor,
    private readonly world: MarioWorld,
  ) {
    this.id = actor.id;
    this.kind = actor.kind;
    this.family = actor.family;
    const { x, y } = actor.location;
    this.x = x;
    this.y = y;
    this.hp = actor.hp;
    this.maxHp = actor.maxHp;
  }

  get appearance(): Appearance {
    return this.actor.appearance;
  }

  get weapon(): Weapon | undefined {
    return this.actor.weapon;
  }

  get power(): number {
    return this.actor.power;
  }

  /** The most HP that this actor can cost Mario in one turn. It is 0 for a friend. */
  get worstBlow(): number {
    return worstBlow(this.actor, this.world.content);
  }

  get reach(): number {
    return isAttacker(this.actor) ? this.actor.reach : 0;
  }

  /** What the actor will do if Mario waits. Where there are dice, nobody can tell. */
  get intent(): Intent | undefined {
    return this.world.tactics?.intentOf(this.actor);
  }

  /** Where it will be if Mario waits. It is undefined if it will be gone, or if dice decide. */
  get nextTile(): Point | undefined {
    return this.world.tactics?.nextTileOf(this.actor);
  }

  /** The turns left of the actor's fuse, sleep in a shell, rest or reload, or 0 if it has none. */
  get timer(): number {
    return isTimed(this.actor) ? this.actor.timer : 0;
  }

  get heading(): Direction | undefined {
    return hasHeading(this.actor) ? this.actor.heading : undefined;
  }

  get pose(): Pose {
    return poseOf(this.actor, this.world);
  }

  /** The tiles that the actor is about to hit. */
  get marks(): Point[] {
    const zone = this.world.zoneOf(this.actor.location);
    return isMarker(this.actor) ? this.actor.marks.map((index) => zone.pointOf(index)) : [];
  }

  /** How this actor can be beaten, if it is a boss. */
  get boss(): BossFacts | undefined {
    const { actor } = this;
    return actor.hasCapability(Status.Boss) && isBoss(actor) ? actor : undefined;
  }

  get canBeStomped(): boolean {
    return this.world.tactics?.canStomp(this.actor) ?? false;
  }

  /** Whether it was bred in play, as by a nest, so that it pays nothing and no goal waits for it. */
  get isBred(): boolean {
    return this.actor.isBred;
  }

  /** An enemy has one trait at most. */
  get traits(): TraitName[] {
    const trait = traitOf(this.actor);
    return trait ? [trait.name] : [];
  }

  /** Whether a neighbour protects this enemy from stomps and strikes. */
  get isShielded(): boolean {
    return this.world.tactics?.isShielded(this.actor) ?? false;
  }

  /** Whether a hit has shut this enemy until its next turn. */
  get isShut(): boolean {
    return isShut(this.actor);
  }

  /** Whether a bomb of Mario's own will hit this actor right after his next move. */
  get isBombed(): boolean {
    return this.world.tactics?.isBombed(this.actor) ?? false;
  }

  /** The actor's effects other than badges, a talent and a trait, in the edition's order. */
  get statuses(): StatusView[] {
    const { content, turn } = this.world;
    return this.actor.effects
      .filter(
        ({ effect }) => effect.slot !== "badge" && !isTrait(effect) && effect.slot !== "talent",
      )
      .map((active) => ({
        effect: active.effect,
        // A status that ran out as Mario left a level still holds for the next level's first turn.
        turnsLeft: turnsLeft(active, Math.min(turn, active.lastTurn)),
        throwsLeft: active.effect.throwsLeft?.(active, this.world),
      }))
      .sort((a, b) => content.effects.indexOf(a.effect) - content.effects.indexOf(b.effect));
  }

  /** The actor's badges, in the order in which they were gained. */
  get badges(): Effect[] {
    return effectsInSlot("badge", this.actor);
  }

  get talent(): Effect | undefined {
    return effectsInSlot("talent", this.actor)[0];
  }

  get isChasing(): boolean {
    return isAttacker(this.actor) && this.actor.isChasing(this.world);
  }

  hasCapability(capability: Status): boolean {
    return this.actor.hasCapability(capability);
  }
}
