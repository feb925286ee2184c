import type { Direction, Point } from "../engine/geometry";
import type { Weapon } from "../engine/weapon";
import { intentOf, type Intent } from "../game/actions/intent";
import type { Appearance } from "../game/appearance";
import { turnsLeft, wornIn, type Effect } from "../game/effects";
import { canStomp } from "../game/fight/stomp";
import { worstBlow } from "../game/forecast/threats";
import type { GameActor } from "../game/kingdom";
import { throwsLeft } from "../game/perks/throw-count";
import { isAttacker, isHeaded, isQuarry, isTimed, type Quarry } from "../game/roles/actor-roles";
import { isMarker } from "../game/roles/shared-roles";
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

  /** What it would do if its turn came now. Where there are dice, nobody can tell. */
  get intent(): Intent | undefined {
    return this.world.content.edition.hasDice ? undefined : intentOf(this.actor, this.world);
  }

  /** The turns left of the actor's fuse, sleep in a shell, rest or reload, or 0 if it has none. */
  get timer(): number {
    return isTimed(this.actor) ? this.actor.timer : 0;
  }

  get heading(): Direction | undefined {
    return isHeaded(this.actor) ? this.actor.heading : undefined;
  }

  /** The tiles that the actor is about to hit. */
  get marks(): Point[] {
    const zone = this.world.zoneOf(this.actor.location);
    return isMarker(this.actor) ? this.actor.marks.map((index) => zone.pointOf(index)) : [];
  }

  /** How this actor can be beaten, if it is a boss. */
  get quarry(): Quarry | undefined {
    const { actor } = this;
    return actor.hasCapability(Status.Boss) && isQuarry(actor) ? actor : undefined;
  }

  get canBeStomped(): boolean {
    return canStomp(this.actor, this.world);
  }

  /** The actor's effects other than badges, in the order in which the edition lists them. */
  get statuses(): StatusView[] {
    const { content, turn } = this.world;
    return this.actor.spells
      .filter(({ effect }) => effect.slot !== "badge")
      .map((spell) => ({
        effect: spell.effect,
        // A status that ran out as Mario left a level still holds for the next level's first turn.
        turnsLeft: turnsLeft(spell, Math.min(turn, spell.lastTurn)),
        throwsLeft: throwsLeft(spell, this.world),
      }))
      .sort((a, b) => content.effects.indexOf(a.effect) - content.effects.indexOf(b.effect));
  }

  /** The actor's badges, in the order in which they were gained. */
  get badges(): Effect[] {
    return wornIn("badge", this.actor);
  }

  get isChasing(): boolean {
    return isAttacker(this.actor) && this.actor.isChasing(this.world);
  }

  hasCapability(capability: Status): boolean {
    return this.actor.hasCapability(capability);
  }
}
