import type { Size } from "../../../engine/geometry";
import { pageRows } from "../layout/page";
import type { MenuScene, Page, Scene } from "../scene";
import { BACK } from "./buttons";
import type { Mode, NextMode } from "./mode";

export const LINE_KEYS: Readonly<Record<string, number>> = {
  ...{ "pad-8": -1, "8": -1, k: -1, "wheel-up": -3 },
  ...{ "pad-2": 1, "2": 1, j: 1, "wheel-down": 3 },
};
export const PAGE_KEYS: Readonly<Record<string, number>> = {
  "pad-9": -1,
  "9": -1,
  "pad-3": 1,
  "3": 1,
  " ": 1,
};

/** Gives the rows by which a key scrolls a page that shows so many. */
export const scrollFor = (key: string, shown: number): number =>
  LINE_KEYS[key] ?? (PAGE_KEYS[key] ?? 0) * shown;

/** Shows a text that scrolls. Any key that does not scroll it closes it. */
export class PageMode implements Mode {
  readonly scrolls = true;

  constructor(
    private readonly under: Mode,
    private readonly title: string,
    private readonly lines: readonly string[],
    private readonly top = 0,
    private readonly picture?: Page["picture"],
  ) {}

  scene(): Scene | MenuScene {
    const { title, lines, top, picture } = this;
    const footer = [
      { key: "Space", label: "go on", presses: [" "] },
      { key: "Up/Down", label: "scroll", presses: [] },
      BACK,
    ];
    return { ...this.under.scene(), page: { title, lines, top, picture }, footer };
  }

  confirms(key: string): boolean {
    return !(key in LINE_KEYS || key in PAGE_KEYS);
  }

  press(key: string, window: Size): NextMode {
    if (key === "tab") return this.under.press(key, window);
    const { rows, shown } = pageRows({ lines: this.lines, picture: this.picture }, window);
    const bottom = Math.max(0, rows.length - shown);
    const top = Math.min(this.top, bottom);
    const by = scrollFor(key, shown);
    if (by === 0 || (key === " " && top === bottom)) return this.under;
    return new PageMode(this.under, this.title, this.lines, Math.max(0, top + by), this.picture);
  }
}
