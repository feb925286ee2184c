import { stepsBetween, type Point } from "../../../engine/geometry";
import { refer } from "../../events";
import type { GameActor, GameArchive, Tile } from "../../kingdom";
import type { Faller, Quarry, Weakness } from "../../roles/actor-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { nearestTile } from "../../world/tiles";
import { breed } from "../breed";
import { Enemy, type EnemyTraits } from "../enemies/enemy";

export interface BossTraits extends EnemyTraits {
  readonly bounty?: number;
  /** The turns for which it lies open. */
  readonly open?: number;
  /** The kind that it calls, and the most of them at a time. */
  readonly minion?: string;
  readonly minions?: number;
}

/** Open, it can be hit. Reeling from a hit, it cannot until it has had a turn. */
const STANCES = ["open", "reeling"] as const;
/** Whoever appears leaves Mario this much room. */
const ELBOW_ROOM = 3;

/** Its HP are its hits left. It takes one only by its weakness, and never two without a turn between. */
export abstract class Boss<T extends BossTraits = BossTraits>
  extends Enemy<T>
  implements Faller, Quarry
{
  abstract readonly weakness: Weakness;
  stance: (typeof STANCES)[number] | undefined = undefined;
  protected home: Tile | undefined = undefined;

  get isOpen(): boolean {
    return this.stance === "open";
  }

  get isReeling(): boolean {
    return this.stance === "reeling";
  }

  get hitsTaken(): number {
    return this.maxHp - this.hp;
  }

  /** A stomp that did nothing would still stop the world, and could do so for ever. */
  override get canBeStomped(): boolean {
    return this.isOpen;
  }

  override get canBeShoved(): boolean {
    return false;
  }

  override settle(): void {
    this.home = this.location;
  }

  lieOpen(world: MarioWorld): void {
    const { open: turns = 0 } = this.traits;
    if (turns === 0 || this.isReeling) return;
    this.stance = "open";
    this.timer = turns;
    world.report({ type: "opened", actor: refer(this), turns }, this.location);
  }

  /** Spends one of the turns for which it lies open. */
  comeRound(): void {
    if (this.timer > 0) this.timer--;
    if (this.timer === 0) this.stance = undefined;
  }

  /** Its turn after a hit. */
  rally(world: MarioWorld): void {
    this.stance = undefined;
    this.callMinions(this.hitsTaken + 1, world);
  }

  override struck(cause: string, world: MarioWorld): void {
    if (this.isHurtBy(world)) this.takeHits(1, cause, world);
    else {
      const needs = this.isReeling ? "time" : this.weakness;
      world.report({ type: "unharmed", actor: refer(this), needs }, this.location);
    }
  }

  /** It climbs out near where it began, on ground that will hold. */
  fell(cause: string, world: MarioWorld): void {
    this.takeHits(this.costOfFall, cause, world);
    if (!this.isOnMap) return;
    const home = this.home ?? this.location;
    const tile =
      this.roomNear(home, this, world, ({ ground }) => !ground.hasCapability(Status.Tips)) ??
      nearestTile(this.location.map, home, (other) => other.canActorEnter(this));
    if (!tile) {
      this.takeHits(this.hp, cause, world);
      return;
    }
    this.moveTo(tile);
    world.report({ type: "climbed", actor: refer(this), x: tile.x, y: tile.y }, tile);
  }

  /** Those that it has called, in its zone. */
  minionsIn(world: MarioWorld): GameActor[] {
    const { map } = this.location;
    return [...world.actors].filter(
      (actor) => actor.kind === this.minion && actor.isBred && actor.location.map === map,
    );
  }

  /** Brings their number up to so many, as far as its limit and the room allow. */
  callMinions(wanted: number, world: MarioWorld, near: Point = this.location): void {
    const kind = world.content.actors.find(this.minion ?? "");
    if (!kind) return;
    const most = Math.min(wanted, this.traits.minions ?? 0);
    for (let count = this.minionsIn(world).length; count < most; count++) {
      const tile = this.roomNear(near, kind.specimen, world);
      if (!tile) return;
      breed(kind.name, tile, world);
    }
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.home = archive.place("home", this.home);
    this.stance = archive.word("stance", this.stance, STANCES);
  }

  protected get minion(): string | undefined {
    return this.traits.minion;
  }

  /** How those that it has called go, when it falls. */
  protected get minionsEnd(): "left" | "popped" {
    return "left";
  }

  protected get costOfFall(): number {
    return 1;
  }

  protected isHurtBy(world: MarioWorld): boolean;
  protected isHurtBy(): boolean {
    return this.isOpen;
  }

  protected roomNear(
    centre: Point,
    comer: GameActor,
    world: MarioWorld,
    suits: (tile: Tile) => boolean = () => true,
  ): Tile | undefined {
    const zone = world.zoneOf(this.location);
    return nearestTile(
      zone,
      centre,
      (tile) =>
        tile.canActorEnter(comer) &&
        stepsBetween(tile, world.mario.location) >= ELBOW_ROOM &&
        !zone.isMarked(tile) &&
        suits(tile),
    );
  }

  private takeHits(hits: number, cause: string, world: MarioWorld): void {
    this.hurt(hits);
    this.onFight();
    this.mark([], world);
    this.stance = "reeling";
    this.timer = 0;
    if (this.hp === 0) this.fall(cause, world);
    else world.report({ type: "hit", actor: refer(this), cause, left: this.hp }, this.location);
  }

  private fall(cause: string, world: MarioWorld): void {
    const { bounty: amount = 0 } = this.traits;
    const minions = this.minionsIn(world);
    this.defeatedAction(cause).execute(world);
    for (const minion of minions) {
      world.report({ type: this.minionsEnd, actor: refer(minion) }, minion.location);
      world.removeActor(minion);
    }
    if (amount === 0 || this.isBred) return;
    const balance = world.wallet.deposit(world.mario, amount);
    world.report({ type: "rewarded", actor: refer(this), amount, balance });
  }
}
