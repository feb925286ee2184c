import { refuse } from "../../support/input-error";

/** Other pages of the same site, or all files on the disk, may share the browser's storage. */
const PREFIX = "mario-cli/";

/** One of the browser's two stores. Where it is refused it reads as empty, and a write says why. */
export class WebStore {
  constructor(private readonly area: "localStorage" | "sessionStorage") {}

  get(name: string): string | undefined {
    return this.open()?.getItem(PREFIX + name) ?? undefined;
  }

  names(): string[] {
    const keys = Object.keys(this.open() ?? {});
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  /** Stores the whole text, or else leaves the old one. */
  set(name: string, text: string): void {
    const store = this.open() ?? refuse("the browser lets this page store nothing");
    try {
      store.setItem(PREFIX + name, text);
    } catch {
      refuse("the browser's storage is full; removing old games under Continue makes room");
    }
  }

  remove(name: string): void {
    this.open()?.removeItem(PREFIX + name);
  }

  private open(): Storage | undefined {
    try {
      return window[this.area];
    } catch {
      return undefined;
    }
  }
}
