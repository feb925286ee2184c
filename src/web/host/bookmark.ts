import { tryStorage } from "../../app/storage";
import { WebStore } from "./web-store";

/** Remembers the open game: that of this tab for a reload, and that of this page for a new tab. */
export class Bookmark {
  private readonly tab = new WebStore("sessionStorage");
  private readonly browser = new WebStore("localStorage");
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
    for (const store of [this.tab, this.browser])
      if (store.get(this.name) !== path) tryStorage(() => store.set(this.name, path));
  }
}
