import type { Phase } from "../../engine/world";
import type { Mario } from "../actors/mario";
import type { Effect } from "../effects";
import type { GameActor, GameGround, GameItem, GameThing, Kingdom } from "../kingdom";
import { isAttacker } from "../roles/actor-roles";
import { isConsumable, isWearable, type Purchasable } from "../roles/item-roles";
import type { Edition, Hero, Move } from "./edition";
import { isActorKind, isGroundKind, isItemKind, type ItemKind, type Kind } from "./kind";
import { Rules } from "./rules";

/** The kinds of one sort, by name. */
export class Shelf<T extends GameThing> {
  private readonly byName: ReadonlyMap<string, Kind<T>>;

  constructor(kinds: readonly Kind<T>[]) {
    this.byName = new Map(kinds.map((kind) => [kind.name, kind]));
  }

  find(name: string): Kind<T> | undefined {
    return this.byName.get(name);
  }

  /** For a name that the edition is known to have. */
  get(name: string): Kind<T> {
    const kind = this.find(name);
    if (!kind) throw new Error(`This edition has no ${name}`);
    return kind;
  }
}

/** An edition with one world's numbers and own kinds. It never changes, so games can share it. */
export class Content {
  readonly hero: Kind<Mario>;
  /** One for each name. A world's own kind takes the place of a built-in one of its name. */
  readonly kinds: readonly Kind[];
  readonly actors: Shelf<GameActor>;
  readonly items: Shelf<GameItem>;
  readonly grounds: Shelf<GameGround>;
  readonly stock: readonly Purchasable[];
  readonly effects: readonly Effect[];
  readonly longestReach: number;
  readonly resets: number;
  readonly moves: readonly Move[];
  readonly turn: readonly Phase<Kingdom>[];
  private readonly byName: ReadonlyMap<string, Kind>;
  private readonly numbers: ReadonlyMap<string, number>;

  constructor(
    readonly edition: Edition,
    readonly rules = new Rules(),
    own: readonly Kind[] = [],
    readonly player: Hero = edition.heroes[0],
  ) {
    this.hero = edition.hero.make(rules, { appearance: { ...player.appearance } });
    const builtIn = [this.hero, ...edition.kinds.map((definition) => definition.make(rules))];
    const every = [...builtIn, ...own];
    this.byName = new Map(every.map((kind) => [kind.name, kind]));
    this.kinds = [...this.byName.values()];
    this.numbers = new Map(this.kinds.map(({ name }, index) => [name, index]));
    // A sapling still finds a coin to drop in a world whose own "coin" is an enemy.
    this.actors = new Shelf(every.filter(isActorKind));
    this.items = new Shelf(every.filter(isItemKind));
    this.grounds = new Shelf(every.filter(isGroundKind));

    const specimens = every.map(({ specimen }) => specimen);
    const effects = specimens.flatMap(
      (thing) => ((isConsumable(thing) || isWearable(thing)) && thing.effect) || [],
    );
    this.effects = [...new Set(effects.flatMap((effect) => [effect, ...(effect.brings ?? [])]))];
    this.longestReach = Math.max(0, ...specimens.map((it) => (isAttacker(it) ? it.reach : 0)));
    this.stock = this.kinds.filter(isItemKind).flatMap((kind) => wareOf(kind, edition) ?? []);
    this.resets = rules.of(edition.resets).uses;
    this.moves = edition.moves(rules);
    this.turn = edition.turn(rules);
  }

  named(name: string): Kind | undefined {
    return this.byName.get(name);
  }

  /** A small number for each name. */
  numberOf(name: string): number {
    return this.numbers.get(name) ?? -1;
  }

  /** A thing of this kind, and what it comes into the world with. */
  withDrops({ specimen, drops }: Kind): GameThing[] {
    return [specimen, ...drops.map((name) => this.items.get(name).specimen)];
  }
}

function wareOf(kind: ItemKind, { stock }: Edition): Purchasable | undefined {
  const isStocked = stock.some(({ name }) => name === kind.name);
  const price = kind.variant.price ?? (isStocked ? kind.numbers.price : undefined);
  return price === undefined ? undefined : { kind, price };
}
