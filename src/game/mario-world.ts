import { stepsBetween } from "../engine/geometry";
import { Random } from "../engine/random";
import { World } from "../engine/world";
import { Mario } from "./actors/mario";
import type { GameEvent } from "./events";
import { Sprout } from "./grounds/sprout";
import { ITEM_KINDS, type ItemKind } from "./kinds";
import type { GameArchive, Kingdom, Tile } from "./kingdom";
import type { WorldPlan } from "./plan";
import { ResetManager } from "./reset-manager";
import type { Rules } from "./rules";
import { chatter } from "./speech";
import { Family, Status } from "./status";
import { WalletManager } from "./wallet-manager";
import { Zone } from "./zone";

export const OUTCOMES = ["playing", "won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Small things, such as a Goomba that wanders off, are news only this close to Mario. */
const NEARBY = 5;

/** One game's whole state. It starts empty: `populate` or a snapshot fills it. */
export class MarioWorld extends World<Kingdom> {
  readonly rules: Rules;
  readonly maps: readonly Zone[];
  readonly mario: Mario;
  readonly wallet: WalletManager;
  readonly resetManager: ResetManager;
  readonly dice: Readonly<Record<"luck" | "enemies" | "forest" | "speech", Random>>;
  outcome: Outcome = "playing";
  causeOfDeath: string | undefined = undefined;
  enemiesDefeated = 0;
  private events: GameEvent[] = [];

  constructor(plan: WorldPlan, seed: string) {
    super();
    this.rules = plan.rules;
    this.maps = plan.zones.map((zone, index) => new Zone(index, zone));
    this.mario = new Mario(plan.rules);
    this.wallet = new WalletManager(plan.rules.mario.coins);
    this.resetManager = new ResetManager(plan.rules.reset.uses);
    this.dice = {
      luck: new Random(seed, "luck"),
      enemies: new Random(seed, "enemies"),
      forest: new Random(seed, "forest"),
      speech: new Random(seed, "speech"),
    };
  }

  get isOver(): boolean {
    return this.outcome !== "playing";
  }

  /** Toad's way to the table of kinds, which he cannot import because it lists him. */
  get itemKinds(): readonly ItemKind[] {
    return ITEM_KINDS;
  }

  /** Records an event, unless it happens in a zone where Mario is not. Inside a pipe he hears all. */
  report(event: GameEvent, where?: Tile): void {
    const { mario } = this;
    if (!where || !mario.isOnMap || where.map === mario.location.map) this.events.push(event);
  }

  reportIfNearby(event: GameEvent, where: Tile): void {
    if (stepsBetween(where, this.mario.location) <= NEARBY) this.report(event, where);
  }

  hasReported(type: GameEvent["type"]): boolean {
    return this.events.some((event) => event.type === type);
  }

  /** Hands over the events recorded since the last call. */
  takeEvents(): GameEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  /** Plants a sprout on one of these tiles, if any can take it. */
  sow(among: readonly Tile[]): void {
    const open = among.filter((tile) => !tile.actor && tile.ground.hasCapability(Status.Fertile));
    const tile = this.dice.forest.pick(open);
    if (tile) this.setGround(new Sprout(this.rules), tile);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.outcome = archive.word("outcome", this.outcome, OUTCOMES) ?? "playing";
    this.causeOfDeath = archive.word("causeOfDeath", this.causeOfDeath);
    this.enemiesDefeated = archive.count("enemiesDefeated", this.enemiesDefeated);
    this.wallet.persist(archive);
    this.resetManager.persist(archive);
    for (const [name, stream] of Object.entries(this.dice)) archive.dice(`${name}Dice`, stream);
  }

  protected get self(): this {
    return this;
  }

  protected afterTicks(): void {
    for (const zone of this.maps) {
      const isThinned = zone.count(Family.Trees) < zone.treeSites.length;
      if (isThinned && this.dice.forest.chance(this.rules.forest.regrowth))
        this.sow(zone.treeSites);
    }
    this.mario.wearOffEffects(this);
    chatter(this);
  }
}
