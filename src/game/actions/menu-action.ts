import { Action } from "../../engine/action";
import type { Direction } from "../../engine/geometry";
import type { DirectedVerb, ItemVerb, Offer, SimpleVerb, Verb } from "../offers";
import type { Threat } from "../forecast";
import type { GameAction, GameActor, GameItem, MarioTypes, Tile } from "../types";
import type { MarioWorld } from "../world/mario-world";

/** One way in which a choice may turn out. Classic's forecast takes the worst of them. */
export interface Possibility {
  /** Where Mario ends up. Whatever can attack or burn that tile counts as a threat. */
  readonly at?: Tile;
  /** An actor that the choice takes off the map, and that therefore cannot attack. */
  readonly removed?: GameActor | undefined;
  /** Any further threats, such as the fall after a failed jump. */
  readonly threats?: readonly Threat[];
  /** The HP that Mario then has, if the choice heals him. */
  readonly hp?: number;
}

/** An action that Mario can be offered. Its id never depends on the rest of the menu. */
export interface MenuAction extends GameAction {
  readonly id: string;
  readonly verb: Verb;
  readonly direction?: Direction;
  readonly item?: GameItem;
  /** The number of a pick's option, from 1. */
  readonly number?: number;
  /** An action that Mario cannot afford stays on the menu, but is refused. */
  readonly price?: number;
  offer(world: MarioWorld): Offer;
  /** Without this method, the action leaves Mario where and as he is. */
  possibilities?(world: MarioWorld): Possibility[];
}

/** Each id is built only once, because building and hashing strings was most of a menu's cost. */
const DIRECTED_IDS: Partial<Record<DirectedVerb, Partial<Record<Direction, string>>>> = {};
const idOf = (verb: DirectedVerb, direction: Direction): string =>
  ((DIRECTED_IDS[verb] ??= {})[direction] ??= `${verb}:${direction}`);

/** An action with an id such as `wait`. */
export abstract class SimpleAction extends Action<MarioTypes> {
  abstract readonly verb: SimpleVerb;

  get id(): string {
    return this.verb;
  }
}

/** An action with an id such as `move:ne`. */
export abstract class DirectedAction extends Action<MarioTypes> {
  abstract readonly verb: DirectedVerb;
  abstract readonly direction: Direction;

  get id(): string {
    return idOf(this.verb, this.direction);
  }
}

/** An action with an id such as `pickup:coin`. */
export abstract class ItemAction<T extends GameItem = GameItem> extends Action<MarioTypes> {
  abstract readonly verb: ItemVerb;

  constructor(readonly item: T) {
    super();
  }

  get id(): string {
    return `${this.verb}:${this.item.kind}`;
  }
}
