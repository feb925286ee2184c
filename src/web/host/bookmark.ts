import { tryStorage } from "../../app/storage";
import { Shelf } from "./shelf";

/** Remembers the open game: that of this tab for a reload, and that of this page for a new tab. */
export class Bookmark {
  private readonly tab = new Shelf("sessionStorage");
  private readonly browser = new Shelf("localStorage");
  private readonly name: string;

  /** Pages with different attachments have different ids, so that each opens on its own. */
  constructor(pageId: string) {
    this.name = `last/${pageId}`;
  }

  get ofTab(): string | undefined {
    return this.tab.get(this.name);
  }

  get ofPage(): string | undefined {
    return this.browser.get(this.name);
  }

  /** The game is under Continue anyway, so a failure is passed over. */
  set(path: string): void {
    for (const shelf of [this.tab, this.browser])
      if (shelf.get(this.name) !== path) tryStorage(() => shelf.set(this.name, path));
  }
}
