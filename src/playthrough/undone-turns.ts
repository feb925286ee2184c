import type { HistoryNode } from "./history";

/** Remembers the choices that undo took back, so that redo can play them again. */
export class UndoneTurns {
  /** The ids are kept as a stack, with the next one to redo on top. */
  private actions: string[] = [];

  /** The id that a redo would play, if there is one. */
  get next(): string | undefined {
    return this.actions.at(-1);
  }

  noteUndo(from: HistoryNode, to: HistoryNode): void {
    for (const { action } of from.turnsSince(to).reverse()) this.actions.push(action);
  }

  /** Making the same choice again counts as a redo. Any other choice leaves nothing to redo. */
  noteTurn(action: string): void {
    if (this.actions.pop() !== action) this.actions = [];
  }
}
