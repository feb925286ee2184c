import { square, stepsBetween, type Point } from "../engine/geometry";
import { Status } from "../game/status";
import type { MenuEntry } from "../playthrough/playthrough";
import type { ActorView, TileView } from "../playthrough/tile-view";
import type { View } from "../playthrough/view";

export interface Decision {
  readonly entry: MenuEntry;
  /** Completes a sentence such as "Buy the Wrench: ...". */
  readonly reason: string;
}

/** One thing worth doing. It decides, or leaves the turn to the next goal of the strategy. */
export type Goal = (situation: Situation) => Decision | undefined;

/** The view and the menu, which is all that the bot gets, and the questions that goals ask. */
export class Situation {
  readonly mario: ActorView;
  readonly enemies: readonly ActorView[];
  /** The worst that the enemies beside a tile can do in a turn. */
  readonly blowsAt: (point: Point) => number;
  /** How many enemies could be beside a tile after their next step. */
  readonly crowdAt: (point: Point) => number;

  constructor(
    readonly view: View,
    readonly menu: readonly MenuEntry[],
  ) {
    this.mario = view.mario;
    this.enemies = view.enemies;
    this.blowsAt = spread(view, this.enemies, 1, (enemy) => enemy.worstBlow);
    this.crowdAt = spread(view, this.enemies, 2, (enemy) => (enemy.family ? 1 : 0));
  }

  /** A decision for this action, if it is on the menu and Mario can pay for it. */
  choose(id: string, reason: string): Decision | undefined {
    const entry = this.menu.find((offered) => offered.id === id);
    return entry && isAffordable(entry) ? { entry, reason } : undefined;
  }

  carried(kind: string): number {
    return this.view.inventory.filter((item) => item.kind === kind).length;
  }

  /** The portions in the bottle, newest last. */
  get water(): readonly string[] | undefined {
    return this.view.inventory.find((item) => item.portions)?.portions;
  }

  get isInvincible(): boolean {
    return this.mario.hasCapability(Status.Invincible);
  }

  /** The most that Bowser can cost in a turn, known before he is in sight. */
  get bowsersWorst(): number {
    const { bowser, fire } = this.view.rules;
    return bowser.damage + fire.damage;
  }

  actors(kind: string): ActorView[] {
    return this.view.actors.filter((actor) => actor.kind === kind);
  }

  tilesWith(kind: string): TileView[] {
    return this.view.features.filter((tile) => tile.holds((thing) => thing.kind === kind));
  }

  enemiesWithin(steps: number): ActorView[] {
    return this.enemies.filter((enemy) => stepsBetween(enemy, this.mario) <= steps);
  }

  /** The most that ending this turn on a tile can cost. */
  threatAt(point: Point): number {
    return this.isInvincible ? 0 : this.blowsAt(point) + this.view.tileAt(point).damage;
  }

  /** The turns that Mario needs, on average, to defeat an enemy. */
  turnsToBeat({ hp }: ActorView): number {
    const { damage = 0, hitChance = 0 } = this.mario.weapon ?? {};
    return (this.isInvincible ? 1 : Math.ceil(hp / damage)) / hitChance;
  }
}

export function isAffordable({ offer }: MenuEntry): boolean {
  return offer.type !== "buy" || offer.price <= offer.balance;
}

/** Adds up, for each tile, the weights of the enemies within some steps of it. */
function spread(
  view: View,
  enemies: readonly ActorView[],
  steps: number,
  weight: (enemy: ActorView) => number,
): (point: Point) => number {
  let sums: Map<number, number> | undefined;
  return ({ x, y }) => {
    if (!sums) {
      sums = new Map();
      for (const enemy of enemies) {
        const added = weight(enemy);
        for (const tile of square(enemy, steps, view)) {
          const index = tile.y * view.width + tile.x;
          sums.set(index, (sums.get(index) ?? 0) + added);
        }
      }
    }
    return sums.get(y * view.width + x) ?? 0;
  };
}
