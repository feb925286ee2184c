import { TALLY } from "../../engine/archive";
import { stepsBetween } from "../../engine/geometry";
import { World, type Phase } from "../../engine/world";
import type { Mario } from "../actors/mario";
import type { Content } from "../content/content";
import type { WorldPlan } from "../content/plan";
import type { GameEvent } from "../events";
import type { GameAction, GameActor, GameArchive, GameItem, Kingdom, Tile } from "../kingdom";
import { Dice } from "./dice";
import { News } from "./news";
import { ResetManager } from "./reset-manager";
import { Skirmish } from "./skirmish";
import { Standing } from "./standing";
import { WalletManager } from "./wallet-manager";
import { Zone } from "./zone";

/** Small things, such as a Goomba that wanders off, are news only this close to Mario. */
const NEARBY = 5;

/** One game's whole state. It starts empty: `populate` or a snapshot fills it. */
export class MarioWorld extends World<Kingdom> {
  readonly content: Content;
  readonly maps: readonly Zone[];
  readonly mario: Mario;
  readonly standing = new Standing();
  readonly skirmish = new Skirmish();
  readonly wallet = new WalletManager();
  readonly resetManager: ResetManager;
  readonly dice: Dice;
  readonly news = new News();
  /** The turns that were played before this level began, or began anew. */
  turnsBefore = 0;

  constructor(
    readonly plan: WorldPlan,
    readonly seed: string,
  ) {
    super();
    this.content = plan.content;
    this.maps = plan.zones.map((zone, index) => new Zone(index, zone, plan.pipes[index] ?? []));
    this.mario = this.content.hero.create();
    this.resetManager = new ResetManager(this.content.resets);
    const { hasDice, dice } = this.content.edition;
    // Without dice the seed must change nothing, not even what Toad says.
    this.dice = new Dice(hasDice ? seed : "", dice);
  }

  get isOver(): boolean {
    return this.standing.outcome !== "playing";
  }

  /** The turns left until Lakitu comes, if there is a clock. Past that it goes below zero. */
  get timeLeft(): number | undefined {
    const { clock } = this.plan;
    return clock === undefined ? undefined : clock - (this.turn - 1 - this.turnsBefore);
  }

  override playTurn(action: GameAction): void {
    this.skirmish.beginTurn();
    super.playTurn(action);
  }

  zoneOf({ map }: Pick<Tile, "map">): Zone {
    const zone = this.maps[map.index];
    if (!zone) throw new RangeError(`This world has no ${map.name}`);
    return zone;
  }

  /** Records an event, unless it happens in a zone where Mario is not. Inside a pipe he hears all. */
  report(event: GameEvent, where?: Tile): void {
    const { mario } = this;
    if (!where || !mario.isOnMap || where.map === mario.location.map) this.news.add(event);
  }

  reportIfNearby(event: GameEvent, where: Tile): void {
    if (stepsBetween(where, this.mario.location) <= NEARBY) this.report(event, where);
  }

  /** Brings an actor of a kind into the world, with all that it will drop. */
  spawn(name: string, tile: Tile): GameActor {
    const { actors, items } = this.content;
    const kind = actors.get(name);
    const actor = kind.create();
    for (const drop of kind.drops) actor.addItem(items.get(drop).create());
    this.addActor(actor, tile);
    return actor;
  }

  drop(name: string, tile: Tile): GameItem {
    const item = this.content.items.get(name).create();
    this.addItem(item, tile);
    return item;
  }

  lay(name: string, tile: Tile): void {
    this.setGround(this.content.grounds.get(name).create(), tile);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.standing.persist(archive);
    this.wallet.persist(archive);
    this.resetManager.persist(archive);
    this.dice.persist(archive);
    this.skirmish.persist(archive);
    this.turnsBefore = archive.count("turnsBefore", this.turnsBefore, TALLY);
  }

  protected get self(): this {
    return this;
  }

  protected get phases(): readonly Phase<Kingdom>[] {
    return this.content.turn;
  }
}
