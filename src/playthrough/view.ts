import { readingOrder, type Point, type Size } from "../engine/geometry";
import { mergeTiles } from "../engine/tile-list";
import type { Content } from "../game/content/content";
import { picksMadeIn, type Level } from "../game/content/plan";
import type { OpenPick } from "../game/picks";
import { WARNING_TURNS } from "../game/effects";
import { worstBlow } from "../game/combat/threats";
import type { Tile } from "../game/types";
import { mustBeDefeated, type Objective, type ObjectiveView } from "../game/objectives";
import { Status } from "../game/status";
import type { Charges, MarioWorld } from "../game/world/mario-world";
import { otherEnd, warpsTo } from "../game/world/pipes";
import type { Outcome } from "../game/world/game-result";
import { ActorView } from "./actor-view";
import { TileView, type ItemView, type Visible } from "./tile-view";

export type { Outcome };

/**
 * What a player sees at one menu: Mario and his zone. It is a window, not a copy, so it costs
 * only what is asked of it, and is good until the next step.
 */
export class View implements Size {
  /** The picks of a quest are no turns, and are not counted. */
  readonly turn: number;
  readonly outcome: Outcome;
  readonly causeOfDeath: string | undefined;
  /** The kinds that this world can hold. The help page lists them all. */
  readonly content: Content;
  readonly zone: string;
  /** The index of the zone in its world. */
  readonly depth: number;
  readonly width: number;
  readonly height: number;
  readonly mario: ActorView;
  readonly inventory: readonly ItemView[];
  readonly coins: number;
  readonly coinsEarned: number;
  readonly enemiesDefeated: number;
  readonly resetsLeft: number;
  private readonly map: Tile["map"];
  private cachedActors: readonly ActorView[] | undefined;
  private cachedEnemies: readonly ActorView[] | undefined;
  private cachedFeatures: readonly TileView[] | undefined;

  constructor(private readonly world: MarioWorld) {
    const { map } = world.mario.location;
    this.map = map;
    this.turn = world.turn - picksMadeIn(world.plan);
    this.outcome = world.result.outcome;
    this.causeOfDeath = world.result.causeOfDeath;
    this.content = world.content;
    this.zone = map.name;
    this.depth = map.index;
    this.width = map.width;
    this.height = map.height;
    this.mario = new ActorView(world.mario, world);
    this.inventory = world.mario.inventory;
    this.coins = world.wallet.balanceOf(world.mario);
    this.coinsEarned = world.wallet.earned;
    this.enemiesDefeated = world.result.enemiesDefeated;
    this.resetsLeft = world.resetManager.usesLeft;
  }

  get goal(): Objective {
    return this.world.plan.goal;
  }

  /** How the goal and the bonus stand, in a world that plays by the rules of a room. */
  get objective(): ObjectiveView | undefined {
    return this.world.tactics?.objective;
  }

  /** The goal has failed. If the level leads on, the outcome is "won" all the same. */
  get hasFailedGoal(): boolean {
    return this.world.result.hasFailedGoal;
  }

  /** The game, or in a copy its level, has ended with the goal met. */
  get isSuccess(): boolean {
    return this.world.result.isSuccess;
  }

  get level(): Level | undefined {
    return this.world.plan.level;
  }

  /** The pick that is open, if Mario is between two rooms of a quest. */
  get pick(): OpenPick | undefined {
    return this.world.plan.pick;
  }

  /** Whether the clock has almost run out. */
  get isLate(): boolean {
    return (this.timeLeft ?? Infinity) <= WARNING_TURNS;
  }

  /** The turn, counted from the start of this level or from its reset. */
  get levelTurn(): number {
    return this.world.turn - this.world.turnsBefore;
  }

  /** The turns until Lakitu comes, if there is a clock. */
  get timeLeft(): number | undefined {
    const { timeLeft } = this.world;
    return timeLeft === undefined ? undefined : Math.max(0, timeLeft);
  }

  get par(): number | undefined {
    return this.world.plan.par;
  }

  /** The turns until Mario can leap. It is 0 if he can leap now. */
  get leapIn(): number {
    // A game's last turn ends before this counter is updated, so its value would be stale.
    return this.world.isOver ? 0 : (this.world.tactics?.leapIn ?? 0);
  }

  /** How many enemies the running chain has defeated. */
  get chain(): number {
    return this.world.isOver ? 0 : (this.world.tactics?.chain ?? 0);
  }

  get nextPay(): number {
    return this.world.tactics?.nextPay ?? 0;
  }

  /** Mario's charges, in a world where throws cost them. */
  get charges(): Charges | undefined {
    return this.world.tactics?.charges;
  }

  /** The throws that a fresh power-up gives, or 0 if there is no limit. */
  get throwLimit(): number {
    return this.world.tactics?.throwLimit ?? 0;
  }

  /** The tiles that something is about to hit, in reading order. */
  get marked(): Point[] {
    return this.world.tactics?.markedTiles() ?? [];
  }

  /** Everyone in the zone but Mario, oldest first. */
  get actors(): readonly ActorView[] {
    if (this.cachedActors) return this.cachedActors;
    const { world, map } = this;
    const others: ActorView[] = [];
    for (const actor of world.actors) {
      if (actor !== world.mario && actor.location.map === map)
        others.push(new ActorView(actor, world));
    }
    return (this.cachedActors = others);
  }

  get enemies(): readonly ActorView[] {
    return (this.cachedEnemies ??= this.actors.filter((it) => it.hasCapability(Status.Hostile)));
  }

  /** The tiles with items, trees, pipes or fountains, in reading order. */
  get features(): readonly TileView[] {
    const { map } = this;
    return (this.cachedFeatures ??= map
      .alteredLocations()
      .map((tile) => new TileView(tile, this.world)));
  }

  /** Counts the actors and the features of every zone, which is what a copy of the game costs. */
  get thingCount(): number {
    const { actors, maps } = this.world;
    return maps.reduce((sum, zone) => sum + zone.alteredLocations().length, [...actors].length);
  }

  tileAt({ x, y }: Point): TileView {
    return new TileView(this.map.at(x, y), this.world);
  }

  /** Returns a tile's ground if nothing is on it. It makes no object, so a search can call it often. */
  bareGroundAt(x: number, y: number): Visible | undefined {
    return this.map.bareGroundAt(y * this.width + x);
  }

  /** Finds every tile that passes a test. Unlike the other methods, it visits the whole zone. */
  findTiles(test: (tile: TileView) => boolean): TileView[] {
    const found: TileView[] = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const tile = this.tileAt({ x, y });
        if (test(tile)) found.push(tile);
      }
    }
    return found;
  }

  /** Lists the zones in which an item with a capability lies on the ground. */
  zonesWith(capability: Status): number[] {
    const holds = ({ items }: Tile): boolean => items.some((it) => it.hasCapability(capability));
    const zones = this.world.maps.filter((zone) => zone.alteredLocations().some(holds));
    return zones.map(({ index }) => index);
  }

  /** Finds the first ground with a capability in the world as its file drew it. */
  groundDrawnWith(capability: Status): Visible | undefined {
    return this.world.plan.zones
      .flatMap(({ grounds }) => grounds.find((ground) => ground.hasCapability(capability)) ?? [])
      .at(0);
  }

  /** Lists the zones that the world's file drew with a ground that has a capability. */
  zonesDrawnWith(capability: Status): number[] {
    return this.world.plan.zones.flatMap(({ grounds }, index) =>
      grounds.some((ground) => ground.hasCapability(capability)) ? index : [],
    );
  }

  /** The zone of each enemy that must still be defeated to clear the world. */
  get zonesToClear(): number[] {
    return [...this.world.actors].filter(mustBeDefeated).map(({ location }) => location.map.index);
  }

  /** Counts the fewest warps from this zone to any of the given zones. */
  warpsTo(zones: readonly number[]): number {
    return warpsTo(zones, this.world)[this.depth] ?? Infinity;
  }

  /** Gives the zone and the greatest damage of each actor with a capability, except Mario. */
  actorsWith(capability: Status): { zone: number; worstBlow: number }[] {
    const { actors, mario, content } = this.world;
    const holders = [];
    for (const actor of actors) {
      if (actor !== mario && actor.hasCapability(capability))
        holders.push({ zone: actor.location.map.index, worstBlow: worstBlow(actor, content) });
    }
    return holders;
  }

  /** Finds the pipes here that lead toward a zone with an item or actor that has a capability. */
  pipesToward(capability: Status): TileView[] {
    const holders = this.actorsWith(capability).map(({ zone }) => zone);
    return this.pipesTo([...this.zonesWith(capability), ...holders]);
  }

  /** Finds the pipes here that begin a shortest way to any of the given zones. */
  pipesTo(zones: readonly number[]): TileView[] {
    const { world } = this;
    const zone = world.maps[this.depth];
    const warps = warpsTo(zones, world);
    const isNearer = (pipe: Point): boolean =>
      (warps[otherEnd(pipe, zone, world)?.tile.map.index ?? -1] ?? Infinity) <
      (warps[this.depth] ?? 0);
    return (zone?.pipes ?? []).filter(isNearer).map((pipe) => this.tileAt(pipe));
  }

  rows(): string[] {
    const { map } = this;
    const occupied: Tile[] = [];
    for (const { location } of this.world.actors) if (location.map === map) occupied.push(location);
    return map.rows(
      mergeTiles(map.alteredLocations(), occupied.sort(readingOrder)),
      (tile) => tile.glyph,
    );
  }

  /** Draws the rows without actors and items. */
  groundRows(): string[] {
    const { map } = this;
    return map.rows(map.alteredLocations(), (tile) => tile.ground.appearance.glyph);
  }
}
