import { InputError } from "../../support/input-error";
import { printable } from "../../support/user-text";
import type { Deed, Menu } from "./menu";

interface Stop {
  readonly build: () => Menu;
  menu: Menu;
  at: number;
}

/** A player's way through the menus, which any front end can take over from another. */
export class Walk {
  /** What came of the last choice. */
  said: string | undefined;
  /** The menus are left, for a game. */
  isOver = false;
  private stop: Stop;
  private readonly before: Stop[] = [];

  constructor(
    front: () => Menu,
    /** Whether there is a game to go back to. */
    readonly hasGame: boolean,
  ) {
    this.stop = stopAt(front);
  }

  get menu(): Menu {
    return this.stop.menu;
  }

  /** The entry that the player is on. */
  get at(): number {
    return this.stop.at;
  }

  get isAtFront(): boolean {
    return this.before.length === 0;
  }

  moveTo(index: number): void {
    const at = Math.max(0, Math.min(index, this.menu.entries.length - 1));
    if (at !== this.at) this.said = undefined;
    this.stop.at = at;
  }

  /** Does one of the things that the present entry offers. What goes wrong is said, and no more. */
  act(deed: Deed): void {
    const { stop } = this;
    this.said = undefined;
    try {
      this.menu.entries[this.at]?.[deed]?.(this);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.said = printable(error.message);
    }
    // A menu that has just been opened is up to date.
    if (!this.isOver && this.stop === stop) this.refresh();
  }

  open(build: () => Menu): void {
    const next = stopAt(build);
    this.before.push(this.stop);
    this.stop = next;
  }

  back(): void {
    this.said = undefined;
    if (this.isAtFront) this.leave();
    this.stop = this.before.pop() ?? this.stop;
    if (!this.isOver) this.refresh();
  }

  /** Back to the game, if there is one. */
  leave(): void {
    this.isOver = this.hasGame;
  }

  /** A game has been started or opened. */
  play(): void {
    this.isOver = true;
  }

  private refresh(): void {
    const { stop } = this;
    stop.menu = stop.build();
    stop.at = Math.max(0, Math.min(stop.at, stop.menu.entries.length - 1));
  }
}

function stopAt(build: () => Menu): Stop {
  const menu = build();
  return { build, menu, at: Math.max(0, menu.start ?? 0) };
}
