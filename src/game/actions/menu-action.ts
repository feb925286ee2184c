import { Action } from "../../engine/action";
import type { Direction } from "../../engine/geometry";
import type { Outlook } from "../forecast/worst-case";
import type { GameAction, GameItem, Kingdom } from "../kingdom";
import type { DirectedVerb, ItemVerb, Offer, SimpleVerb, Verb } from "../offers";
import type { MarioWorld } from "../world/mario-world";

/** An action that Mario can be offered. Its id never depends on the rest of the menu. */
export interface MenuAction extends GameAction {
  readonly id: string;
  readonly verb: Verb;
  readonly direction?: Direction;
  readonly item?: GameItem;
  /** The coins that it takes. It stays on the menu without them, but is refused. */
  readonly price?: number;
  offer(world: MarioWorld): Offer;
  /** For `worstCase`. Without this method, Mario stays where and as he is. */
  outlooks?(world: MarioWorld): Outlook[];
}

/** Each is made once, because joining and hashing text was most of what a menu cost. */
const DIRECTED_IDS: Partial<Record<DirectedVerb, Partial<Record<Direction, string>>>> = {};
const idOf = (verb: DirectedVerb, direction: Direction): string =>
  ((DIRECTED_IDS[verb] ??= {})[direction] ??= `${verb}:${direction}`);

export abstract class SimpleAction extends Action<Kingdom> {
  abstract readonly verb: SimpleVerb;

  get id(): string {
    return this.verb;
  }
}

export abstract class DirectedAction extends Action<Kingdom> {
  abstract readonly verb: DirectedVerb;
  abstract readonly direction: Direction;

  get id(): string {
    return idOf(this.verb, this.direction);
  }
}

export abstract class ItemAction<T extends GameItem = GameItem> extends Action<Kingdom> {
  abstract readonly verb: ItemVerb;

  constructor(readonly item: T) {
    super();
  }

  get id(): string {
    return `${this.verb}:${this.item.kind}`;
  }
}
