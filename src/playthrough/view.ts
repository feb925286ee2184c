import type { Point, Size } from "../engine/geometry";
import type { MarioWorld, Outcome } from "../game/mario-world";
import type { Rules } from "../game/rules";
import { EFFECTS, Status, type Effect } from "../game/status";
import { ActorView, TileView, type ItemView } from "./tile-view";

export type { Outcome };
export { OUTCOMES } from "../game/mario-world";
export { WARNING_TURNS } from "../game/actors/mario";

export interface StatusView {
  readonly status: Effect;
  /** Counts this turn. A status without it lasts until something ends it. */
  readonly turnsLeft: number | undefined;
}

/**
 * What a player sees at one menu: Mario and his zone. It is a window, not a copy, so it costs
 * only what is asked of it, and is good until the next step.
 */
export class View implements Size {
  readonly turn: number;
  readonly outcome: Outcome;
  readonly causeOfDeath: string | undefined;
  readonly rules: Rules;
  readonly zone: string;
  /** How many pipes down from the first zone. */
  readonly depth: number;
  readonly width: number;
  readonly height: number;
  readonly mario: ActorView;
  readonly inventory: readonly ItemView[];
  readonly coins: number;
  readonly coinsEarned: number;
  readonly enemiesDefeated: number;
  readonly resetsLeft: number;
  private knownActors: readonly ActorView[] | undefined;
  private knownFeatures: readonly TileView[] | undefined;

  constructor(private readonly world: MarioWorld) {
    const { map } = world.mario.location;
    this.turn = world.turn;
    this.outcome = world.outcome;
    this.causeOfDeath = world.causeOfDeath;
    this.rules = world.rules;
    this.zone = map.name;
    this.depth = map.index;
    this.width = map.width;
    this.height = map.height;
    this.mario = new ActorView(world.mario, world);
    this.inventory = world.mario.inventory;
    this.coins = world.wallet.balance;
    this.coinsEarned = world.wallet.earned;
    this.enemiesDefeated = world.enemiesDefeated;
    this.resetsLeft = world.resetManager.usesLeft;
  }

  get statuses(): StatusView[] {
    const { mario, turn } = this.world;
    return EFFECTS.filter((status) => mario.hasCapability(status)).map((status) => ({
      status,
      turnsLeft: mario.turnsLeft(status, turn),
    }));
  }

  /** Everyone in the zone but Mario, oldest first. */
  get actors(): readonly ActorView[] {
    const { actors, mario } = this.world;
    return (this.knownActors ??= [...actors]
      .filter((actor) => actor !== mario && actor.location.map === mario.location.map)
      .map((actor) => new ActorView(actor, this.world)));
  }

  get enemies(): ActorView[] {
    return this.actors.filter((actor) => actor.hasCapability(Status.Hostile));
  }

  /** The tiles with items, trees, pipes or fountains, in reading order. */
  get features(): readonly TileView[] {
    const { map } = this.world.mario.location;
    return (this.knownFeatures ??= map
      .alteredLocations()
      .map((tile) => new TileView(tile, this.world)));
  }

  tileAt({ x, y }: Point): TileView {
    return new TileView(this.world.mario.location.map.at(x, y), this.world);
  }

  /** Every tile that passes a test. Unlike all else here, it costs the zone's whole area. */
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

  rows(): string[] {
    return this.world.mario.location.map.rows();
  }
}
