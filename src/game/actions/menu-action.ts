import { Action } from "../../engine/action";
import type { Direction } from "../../engine/geometry";
import { ACTION_KEYS, DIRECTION_KEYS, ITEM_PREFIXES } from "../keys";
import type { ItemVerb, SimpleActionId } from "../keys";
import type { GameItem, Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Danger, Offer } from "../offers";

/** An action that Mario can be offered. Its id and key never depend on the rest of the menu. */
export interface MenuAction extends Action<Kingdom> {
  readonly id: string;
  readonly key: string;
  /** The coins that it takes. It stays on the menu without them, but is refused. */
  readonly price?: number;
  offer(world: MarioWorld): Offer;
  danger?(world: MarioWorld): Danger | undefined;
}

export abstract class SimpleAction extends Action<Kingdom> {
  abstract readonly id: SimpleActionId;

  get key(): string {
    return ACTION_KEYS[this.id];
  }
}

export abstract class DirectedAction extends Action<Kingdom> {
  protected abstract readonly verb: string;
  protected abstract readonly direction: Direction;

  get id(): string {
    return `${this.verb}:${this.direction}`;
  }

  get key(): string {
    return DIRECTION_KEYS[this.direction];
  }
}

export abstract class ItemAction<T extends GameItem = GameItem> extends Action<Kingdom> {
  protected abstract readonly verb: ItemVerb;

  constructor(protected readonly item: T) {
    super();
  }

  get id(): string {
    return `${this.verb}:${this.item.kind}`;
  }

  get key(): string {
    return ITEM_PREFIXES[this.verb] + (this.item.letter ?? "");
  }
}
