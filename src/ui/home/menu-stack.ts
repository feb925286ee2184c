import { InputError } from "../../support/input-error";
import { printable } from "../../support/user-text";
import type { EntryAction, Menu } from "./menu";

interface OpenMenu {
  readonly build: () => Menu;
  menu: Menu;
  selected: number;
}

/** The menus that are open, innermost on top. One front end can take it over from another. */
export class MenuStack {
  /** The result or the error of the last choice, to be shown under the menu. */
  message: string | undefined;
  /** Whether the player has left the menus for a game. */
  isClosed = false;
  private top: OpenMenu;
  private readonly parents: OpenMenu[] = [];

  constructor(
    root: () => Menu,
    /** Whether there is a game to go back to. */
    readonly hasGame: boolean,
  ) {
    this.top = openMenu(root);
  }

  get menu(): Menu {
    return this.top.menu;
  }

  /** The index of the highlighted entry. */
  get selected(): number {
    return this.top.selected;
  }

  get isAtRoot(): boolean {
    return this.parents.length === 0;
  }

  select(index: number): void {
    const clamped = Math.max(0, Math.min(index, this.menu.entries.length - 1));
    if (clamped !== this.selected) this.message = undefined;
    this.top.selected = clamped;
  }

  /** Runs an action of the selected entry. An InputError becomes the message, and the menus go on. */
  act(action: EntryAction): void {
    const { top } = this;
    this.attempt(() => this.menu.entries[this.selected]?.[action]?.(this));
    // The action may have changed what this menu shows. A menu that it opened is already current.
    if (!this.isClosed && this.top === top) this.refresh();
  }

  /** Answers the open question, and goes back to the top of the menu that led to it unless that is refused. */
  answer(text: string): void {
    this.attempt(() => {
      this.menu.question?.accept(text.trim());
      this.back();
      this.select(0);
    });
  }

  open(build: () => Menu): void {
    const next = openMenu(build);
    this.parents.push(this.top);
    this.top = next;
  }

  back(): void {
    this.message = undefined;
    if (this.isAtRoot) this.returnToGame();
    this.top = this.parents.pop() ?? this.top;
    if (!this.isClosed) this.refresh();
  }

  /** Closes the menus, but only if there is a game behind them. */
  returnToGame(): void {
    this.isClosed = this.hasGame;
  }

  /** Closes the menus after a game has been started or resumed. */
  close(): void {
    this.isClosed = true;
  }

  private attempt(action: () => void): void {
    this.message = undefined;
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.message = printable(error.message);
    }
  }

  private refresh(): void {
    const { top } = this;
    top.menu = top.build();
    top.selected = Math.max(0, Math.min(top.selected, top.menu.entries.length - 1));
  }
}

function openMenu(build: () => Menu): OpenMenu {
  const menu = build();
  return { build, menu, selected: Math.max(0, menu.start ?? 0) };
}
