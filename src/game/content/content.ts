import type { Mario } from "../actors/mario";
import type { Effect } from "../effects";
import { isAttacker, isConsumable, isWearable, type Purchasable } from "../roles";
import type { GameActor, GameEntity, GameGround, GameItem } from "../types";
import { builtInKinds } from "./built-in-kinds";
import type { Edition, Hero } from "./edition";
import { isActorKind, isGroundKind, isItemKind, type ItemKind, type Kind } from "./kind";
import { Rules } from "./rules";

/** The kinds of actor, of item or of ground, by id. */
export class Registry<T extends GameEntity> {
  private readonly byId: ReadonlyMap<string, Kind<T>>;

  constructor(kinds: readonly Kind<T>[]) {
    this.byId = new Map(kinds.map((kind) => [kind.id, kind]));
  }

  find(id: string): Kind<T> | undefined {
    return this.byId.get(id);
  }

  /** Like `find`, for an id that the edition is known to have. */
  get(id: string): Kind<T> {
    const kind = this.find(id);
    if (!kind) throw new Error(`This edition has no ${id}`);
    return kind;
  }
}

/** An edition with one world's numbers and own kinds. It never changes, so games can share it. */
export class Content {
  /** The hero who is being played. */
  readonly player: Hero;
  /** The kind of the player's actor. */
  readonly hero: Kind<Mario>;
  /** There is one kind for each id. A world's own kind replaces a built-in one with the same id. */
  readonly kinds: readonly Kind[];
  readonly actors: Registry<GameActor>;
  readonly items: Registry<GameItem>;
  readonly grounds: Registry<GameGround>;
  readonly stock: readonly Purchasable[];
  readonly effects: readonly Effect[];
  readonly longestReach: number;
  readonly resets: number;

  private readonly byId: ReadonlyMap<string, Kind>;
  private readonly numbers: ReadonlyMap<string, number>;

  constructor(
    readonly edition: Edition,
    readonly rules = new Rules(),
    own: readonly Kind[] = [],
    player: Hero = edition.heroes[0],
  ) {
    this.player = player.under?.(rules) ?? player;
    this.hero = edition.hero.make(rules, { appearance: { ...this.player.appearance } });
    const builtIn = [this.hero, ...builtInKinds(edition, rules)];
    const every = [...builtIn, ...own];
    this.kinds = mergeKinds(builtIn, own, edition);
    this.byId = new Map(this.kinds.map((kind) => [kind.id, kind]));
    this.numbers = new Map(this.kinds.map(({ id }, index) => [id, index]));
    // These keep replaced kinds, so a sapling can drop a coin even if a world's "coin" is an enemy.
    this.actors = new Registry(every.filter(isActorKind));
    this.items = new Registry(every.filter(isItemKind));
    this.grounds = new Registry(every.filter(isGroundKind));

    const prototypes = every.map(({ prototype }) => prototype);
    const effects = prototypes.flatMap(
      (item) => ((isConsumable(item) || isWearable(item)) && item.effect) || [],
    );
    const brought = effects.flatMap((effect) => [effect, ...(effect.brings ?? [])]);
    this.effects = [...new Set(brought), ...(edition.traits ?? [])];
    this.longestReach = Math.max(0, ...prototypes.map((it) => (isAttacker(it) ? it.reach : 0)));
    this.stock = this.kinds.filter(isItemKind).flatMap((kind) => wareOf(kind, edition) ?? []);
    this.resets = rules.of(edition.resets).uses;
  }

  findKind(id: string): Kind | undefined {
    return this.byId.get(id);
  }

  /** Gives each kind a small number, which is shorter than its id in a state key. */
  numberOf(id: string): number {
    return this.numbers.get(id) ?? -1;
  }

  /** The prototypes of a kind and of the items that it starts with. */
  withDrops({ prototype, drops }: Kind): GameEntity[] {
    return [prototype, ...drops.map((id) => this.items.get(id).prototype)];
  }
}

/** Whether a kind is a built-in one that the edition gained after its first release. */
export const isLaterKind = ({ id, definition }: Kind, { originalKinds }: Edition): boolean =>
  id === definition.id && originalKinds?.has(id) === false;

/**
 * Lists one kind for each id. An own kind takes the place of an original one with its id, and
 * otherwise comes last. Letters and shops depend on this order, so a later kind must not change it.
 */
export function mergeKinds(
  builtIn: readonly Kind[],
  own: readonly Kind[],
  edition: Edition,
): Kind[] {
  const ownIds = new Set(own.map(({ id }) => id));
  const kept = builtIn.filter((kind) => !(ownIds.has(kind.id) && isLaterKind(kind, edition)));
  return [...new Map([...kept, ...own].map((kind) => [kind.id, kind])).values()];
}

function wareOf(kind: ItemKind, { stock }: Edition): Purchasable | undefined {
  const isStocked = stock.some(({ id }) => id === kind.id);
  const price = kind.variant.price ?? (isStocked ? kind.numbers.price : undefined);
  return price === undefined ? undefined : { kind, price };
}
