import { TALLY } from "../../engine/archive";
import { stepsBetween, type Direction, type Point } from "../../engine/geometry";
import { World } from "../../engine/world";
import type { MenuAction } from "../actions/menu-action";
import type { Mario } from "../actors/mario";
import type { Content } from "../content/content";
import type { WorldPlan } from "../content/plan";
import type { GameEvent } from "../events";
import type { Intent } from "../intents";
import type { ObjectiveView } from "../objectives";
import type { Forecast } from "../forecast";
import type { GameActor, GameArchive, GameItem, MarioTypes, Tile } from "../types";
import { Dice } from "./dice";
import { EventQueue } from "./event-queue";
import { GameResult } from "./game-result";
import { ResetManager } from "./reset-manager";
import { WalletManager } from "./wallet-manager";
import { Zone } from "./zone";

/** A small event, such as a Goomba that wanders off, is reported only this close to Mario. */
const NEARBY = 5;

export interface Charges {
  readonly now: number;
  readonly most: number;
}

/** What a player can see of a fight by position, in an edition that has one. */
export interface Tactics {
  /** The turns until Mario can leap again. */
  readonly leapIn: number;
  /** The enemies that he has defeated since the others last had their turn. */
  readonly chain: number;
  /** The coins that the chain's next defeat pays. */
  readonly nextPay: number;
  /** His charges, in a world where throws cost them. */
  readonly charges: Charges | undefined;
  /** The throws that a fresh power-up gives him, or 0 if there is no limit. */
  readonly throwLimit: number;
  /** The last turn cost him a heart. */
  readonly wasWounded: boolean;
  /** How the goal and the bonus stand, if the world plays by the rules of a room. */
  readonly objective: ObjectiveView | undefined;
  /** The tiles in his zone that something is about to hit, in reading order. */
  markedTiles(): Point[];
  isMarked(tile: Tile): boolean;
  canStomp(actor: GameActor): boolean;
  /** Whether a neighbour protects an enemy from stomps and strikes. */
  isShielded(actor: GameActor): boolean;
  /** Whether a bomb of Mario's own will hit an actor right after his next move. */
  isBombed(actor: GameActor): boolean;
  intentOf(actor: GameActor): Intent;
  /** Where an actor will be if Mario waits, or undefined if it will be gone. */
  nextTileOf(actor: GameActor): Point | undefined;
}

/**
 * The whole state of one game. Each edition's subclass adds its menu, its turn and its forecast.
 * A world starts empty, and `populate` or a snapshot fills it.
 */
export abstract class MarioWorld extends World<MarioTypes> {
  readonly content: Content;
  readonly maps: readonly Zone[];
  readonly mario: Mario;
  readonly result = new GameResult();
  readonly wallet = new WalletManager();
  readonly resetManager: ResetManager;
  readonly dice: Dice;
  readonly events = new EventQueue();
  /** The turns that were played before this level began, or was restarted. */
  turnsBefore = 0;

  constructor(
    readonly plan: WorldPlan,
    readonly seed: string,
    ZoneClass = Zone,
  ) {
    super();
    this.content = plan.content;
    this.maps = plan.zones.map((zone, at) => new ZoneClass(at, zone, plan.pipes[at] ?? []));
    this.mario = this.content.hero.create();
    this.resetManager = new ResetManager(this.content.resets);
    const { hasDice, dice } = this.content.edition;
    // Without dice the seed must change nothing, not even what Toad says.
    this.dice = new Dice(hasDice ? seed : "", dice);
  }

  /**
   * The actions that Mario is offered now, in groups, in the order of the menu. A caller that looks for
   * one action gives its direction, and those in other directions may then be left out.
   */
  abstract actionGroups(ways?: readonly Direction[]): Iterable<readonly MenuAction[]>;

  /**
   * Says what an action can cost Mario before the next menu. It changes nothing. An edition that
   * finds out by playing the action on a copy, as seen, hands that copy to `keep`.
   */
  abstract forecast(action: MenuAction, keep?: (after: MarioWorld) => void): Forecast;

  get tactics(): Tactics | undefined {
    return undefined;
  }

  get isOver(): boolean {
    return this.result.outcome !== "playing";
  }

  /** The turns left on the level's clock, if it has one. The count goes on below zero. */
  get timeLeft(): number | undefined {
    const { clock } = this.plan;
    return clock === undefined ? undefined : clock - (this.turn - 1 - this.turnsBefore);
  }

  zoneOf({ map }: Pick<Tile, "map">): this["maps"][number] {
    const zone = this.maps[map.index];
    if (!zone) throw new RangeError(`This world has no ${map.name}`);
    return zone;
  }

  /** Records an event, unless it happens in a zone other than Mario's. In mid-warp he hears all. */
  report(event: GameEvent, where?: Tile): void {
    const { mario } = this;
    if (!where || !mario.isOnMap || where.map === mario.location.map) this.events.add(event);
  }

  reportIfNearby(event: GameEvent, where: Tile): void {
    if (stepsBetween(where, this.mario.location) <= NEARBY) this.report(event, where);
  }

  /** Brings an actor of a kind into the world, carrying the items that it will drop. */
  spawn(id: string, tile: Tile): GameActor {
    const { actors, items } = this.content;
    const kind = actors.get(id);
    const actor = kind.create();
    for (const drop of kind.drops) actor.addItem(items.get(drop).create());
    this.addActor(actor, tile);
    return actor;
  }

  spawnItem(id: string, tile: Tile): GameItem {
    const item = this.content.items.get(id).create();
    this.addItem(item, tile);
    return item;
  }

  layGround(id: string, tile: Tile): void {
    this.setGround(this.content.grounds.get(id).create(), tile);
  }

  /** Released checksums depend on the order of these fields, so it must not change. */
  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.result.persist(archive);
    this.wallet.persist(archive);
    this.resetManager.persist(archive);
    this.dice.persist(archive);
    this.persistEdition?.(archive);
    this.turnsBefore = archive.count("turnsBefore", this.turnsBefore, TALLY);
  }

  /** Passes the fields of an edition's subclass through the archive. */
  protected persistEdition?(archive: GameArchive): void;

  protected get self(): this {
    return this;
  }
}
