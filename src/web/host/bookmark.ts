import { tryStorage } from "../../app/storage";
import { WebStore } from "./web-store";

/** Remembers the open game: that of this tab for a reload, and that of this page for a new tab. */
export class Bookmark {
  private readonly tab = new WebStore("sessionStorage");
  private readonly browser = new WebStore("localStorage");
  private readonly pathName: string;
  private readonly unplayedName: string;

  /** Pages with different attachments have different ids, so that each opens on its own. */
  constructor(pageId: string) {
    this.pathName = `last/${pageId}`;
    this.unplayedName = `unplayed/${pageId}`;
  }

  get ofTab(): string | undefined {
    return this.tab.get(this.pathName);
  }

  get ofPage(): string | undefined {
    return this.browser.get(this.pathName);
  }

  /** The text of this tab's game, if that has had no turn and so is not stored yet. */
  get unplayed(): string | undefined {
    return this.tab.get(this.unplayedName);
  }

  setPath(path: string): void {
    this.tab.remove(this.unplayedName);
    for (const store of [this.tab, this.browser]) note(store, this.pathName, path);
  }

  setUnplayed(text: string): void {
    note(this.tab, this.unplayedName, text);
  }
}

/** No turn is lost with a bookmark, so a failure is passed over. */
function note(store: WebStore, name: string, text: string): void {
  if (store.get(name) !== text) tryStorage(() => store.set(name, text));
}
