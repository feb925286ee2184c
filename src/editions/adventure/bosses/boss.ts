import type { Direction, Point } from "../../../engine/geometry";
import { refTo } from "../../../game/events";
import type { Pose } from "../../../game/pose";
import type { BossFacts, Weakness } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { GameActor, GameArchive, Tile } from "../../../game/types";
import { nearestTile } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { TacticalEnemy, type EnemyConfig } from "../enemies/tactical-enemy";
import { push } from "../rules/forced-moves";
import type { FallSurvivor } from "../rules/roles";
import { BOSSES, type Staggerable } from "../rules/stagger";
import { callHelpers, spawnTileNear } from "./helpers";
import { Poise } from "./poise";

/** The numbers that a boss may have. */
export interface BossNumbers {
  /** The hits that defeat it. */
  readonly hp: number;
  /** The coins that its defeat pays. */
  readonly bounty: number;
  /** The most minions that it has at a time. */
  readonly minions: number;
  /** The turns for which it lies open. */
  readonly open?: number;
}

export type BossConfig = EnemyConfig & BossNumbers & { readonly poise: number };

/** An open boss can be hit. One that is reeling from a hit cannot, until it has had a turn. */
const STANCES = ["open", "reeling"] as const;

/** An enemy that takes several hits. Each needs its weakness, and it has a turn between any two. */
export abstract class Boss<C extends BossConfig = BossConfig>
  extends TacticalEnemy<C>
  implements BossFacts, FallSurvivor, Staggerable
{
  abstract readonly weakness: Weakness;
  stance: (typeof STANCES)[number] | undefined = undefined;
  private home: Tile | undefined = undefined;
  private readonly poise = new Poise(this.config.poise);

  /** The kind that this boss calls to its aid. */
  protected abstract get minionKind(): string | undefined;

  get isOpen(): boolean {
    return this.stance === "open";
  }

  get isReeling(): boolean {
    return this.stance === "reeling";
  }

  get blowsToOpen(): number {
    return this.poise.left;
  }

  get hitsTaken(): number {
    return this.maxHp - this.hp;
  }

  /** A stomp that did nothing would still stop the world, and Mario could repeat it for ever. */
  override get canBeStomped(): boolean {
    return this.isOpen;
  }

  /** A boss that blows can knock open can also be shoved while it lies open. */
  override get canBeShoved(): boolean {
    return this.stance === "open" && this.config.poise > 0;
  }

  get canBeStaggered(): boolean {
    return !this.stance && this.poise.left > 0;
  }

  pose(world: AdventureWorld): Pose;
  pose(): Pose {
    return this.isOpen ? { state: "open" } : {};
  }

  override onSpawn(): void {
    this.home = this.location;
  }

  lieOpen(world: AdventureWorld, turns = this.config.open ?? 0): void {
    if (turns === 0 || this.isReeling) return;
    this.stance = "open";
    this.timer = turns;
    world.report({ type: "opened", actor: refTo(this), turns }, this.location);
  }

  /** Spends one of the turns for which the boss lies open. */
  recover(): void {
    if (this.timer > 0) this.timer--;
    if (this.timer === 0) this.stance = undefined;
  }

  /** The boss spends its turn after a hit on this. */
  rally(world: AdventureWorld): void {
    this.stance = undefined;
    this.callMinions(this.hitsTaken + 1, world);
  }

  override onStrike(cause: string, world: AdventureWorld): void {
    const isSpared = this.isReeling || this.wasJustKnockedOpen(world);
    if (!isSpared && this.isVulnerable(world)) this.takeHits(1, cause, world);
    else if (this.canBeStaggered) this.onStagger(world);
    else {
      const needs = isSpared ? "time" : this.weakness;
      world.report({ type: "unharmed", actor: refTo(this), needs }, this.location);
    }
  }

  onStagger(world: AdventureWorld): void {
    const left = this.poise.takeBlow();
    world.report({ type: "staggered", actor: refTo(this), left }, this.location);
    if (left === 0) {
      this.mark([], world);
      this.lieOpen(world, world.content.rules.of(BOSSES).open);
    }
  }

  /** A shove does not daze a boss, which would keep it open for longer. */
  override onShove(direction: Direction, world: AdventureWorld): void {
    push(this, direction, world);
  }

  /** A fall is a hit. The boss climbs out near where it began, and not onto a bridge if it can help it. */
  onFall(cause: string, world: AdventureWorld): void {
    this.takeHits(this.hitsPerFall, cause, world);
    if (!this.isOnMap) return;
    const home = this.home ?? this.location;
    const isOffBridge = ({ ground }: Tile): boolean => !ground.hasCapability(Status.Bridge);
    const tile =
      spawnTileNear(this.location.map, home, this, world, isOffBridge) ??
      nearestTile(this.location.map, home, (other) => other.canActorEnter(this));
    if (!tile) {
      this.takeHits(this.hp, cause, world);
      return;
    }
    this.moveTo(tile);
    world.report({ type: "climbed", actor: refTo(this), x: tile.x, y: tile.y }, tile);
  }

  /** The minions that this boss has called and that are still in its zone. */
  minionsIn(world: AdventureWorld): GameActor[] {
    const { map } = this.location;
    return [...world.actors].filter(
      (actor) => actor.kind === this.minionKind && actor.isBred && actor.location.map === map,
    );
  }

  /** Calls minions until there are as many as wanted, or the limit or the room is used up. */
  callMinions(wanted: number, world: AdventureWorld, near: Point = this.location): void {
    const missing = Math.min(wanted, this.config.minions) - this.minionsIn(world).length;
    callHelpers(this.minionKind ?? "", missing, this.location.map, near, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.home = archive.place("home", this.home);
    this.stance = archive.word("stance", this.stance, STANCES);
    this.poise.persist(archive);
  }

  /** The event with which each minion goes when the boss is defeated. */
  protected get minionExit(): "left" | "popped" {
    return "left";
  }

  protected get hitsPerFall(): number {
    return 1;
  }

  /** Whether a strike at this moment counts as a hit. */
  protected isVulnerable(world: AdventureWorld): boolean;
  protected isVulnerable(): boolean {
    return this.isOpen;
  }

  /** The blows of one turn may knock a boss open, but the hit must wait for the next. */
  private wasJustKnockedOpen({ events }: AdventureWorld): boolean {
    return events.pending.some(
      (event) => event.type === "staggered" && event.left === 0 && event.actor.id === this.id,
    );
  }

  private takeHits(hits: number, cause: string, world: AdventureWorld): void {
    this.hurt(hits);
    this.onFight();
    this.mark([], world);
    this.stance = "reeling";
    this.timer = 0;
    if (this.hp === 0) this.beDefeated(cause, world);
    else world.report({ type: "hit", actor: refTo(this), cause, left: this.hp }, this.location);
  }

  private beDefeated(cause: string, world: AdventureWorld): void {
    const { bounty: amount } = this.config;
    const minions = this.minionsIn(world);
    this.defeatedAction(cause).execute(world);
    for (const minion of minions) {
      world.report({ type: this.minionExit, actor: refTo(minion) }, minion.location);
      world.removeActor(minion);
    }
    if (amount === 0 || this.isBred) return;
    const balance = world.wallet.deposit(world.mario, amount);
    world.report({ type: "rewarded", actor: refTo(this), amount, balance });
  }
}
