import type { Size } from "../../../engine/geometry";
import { indexOf, numberOf, type Deed } from "../../home/menu";
import type { Walk } from "../../home/walk";
import { HomeCover, readPress } from "../layout/home/home-cover";
import { measure } from "../layout/home/home-measures";
import type { BareScene, Button } from "../scene";
import { QUIT, type Mode, type Next } from "./mode";
import { BACK, enter } from "./stage";

const STEPS: Readonly<Record<string, number>> = {
  ...{ "pad-8": -1, k: -1, "wheel-up": -1, "pad-7": -Infinity },
  ...{ "pad-2": 1, j: 1, "wheel-down": 1, "pad-1": Infinity },
};
const PAGES: Readonly<Record<string, number>> = { "pad-9": -1, "pad-3": 1 };
const CHOOSING = ["enter", " ", "pad-6"];
const BACKING = ["escape", "backspace", "pad-4"];

/** The front door's menus on the full screen. Its keys are the same under any bindings. */
export class HomeMode implements Mode {
  /** The start of a number that may go on. */
  private typed = "";
  /** The first row that shows of a page which is all text. */
  private top = 0;

  constructor(
    private readonly walk: Walk,
    /** Where the screen goes if the menus are no longer its to show. */
    private readonly exit: () => Next | undefined,
  ) {}

  scene(): BareScene {
    const { menu, at, hasGame, isAtFront } = this.walk;
    const entry = menu.entries[at];
    const footer: Button[] = [
      { key: "Up/Down", label: entry ? "move" : "scroll", presses: [] },
      ...(entry?.choose ? [enter("choose")] : []),
      ...(entry?.remove ? [{ key: "x", label: "remove" }] : []),
      ...(isAtFront ? [] : [BACK]),
      ...(hasGame
        ? [{ key: "Tab", label: isAtFront ? "back to the game" : "game", presses: ["tab"] }]
        : []),
      { key: "q", label: "quit" },
    ];
    return { cover: new HomeCover(this.walk, this.top), footer };
  }

  /** A held key must not run through one menu after another, and on into a game. */
  confirms(key: string): boolean {
    return !(key in STEPS || key in PAGES);
  }

  press(key: string, window: Size): Next {
    const { walk, typed } = this;
    const { menu } = walk;
    const button = readPress(key);
    this.typed = "";
    if (key.toLowerCase() === "q") return QUIT;
    if (button) this.clickOn(button.index, button.deed);
    else if (key === "tab") walk.leave();
    else if (key === "x") walk.act("remove");
    else if (CHOOSING.includes(key) && menu.entries.length > 0) walk.act("choose");
    else if (BACKING.includes(key) || key === "enter") walk.back();
    else if (/^\d$/.test(key)) this.type(indexOf(typed + key, menu) < 0 ? key : typed + key);
    else this.move(key, window);
    if (walk.menu !== menu) this.top = 0;
    return this.exit() ?? this;
  }

  hoverButton([key = ""]: readonly string[]): Next {
    const button = readPress(key);
    if (button) this.walk.moveTo(button.index);
    return this;
  }

  private clickOn(index: number, deed: Deed): void {
    const { walk } = this;
    const isMeant = index === walk.at || !walk.menu.entries[index]?.isGrave;
    walk.moveTo(index);
    if (isMeant) walk.act(deed);
  }

  /** A number is chosen as soon as no other begins with it. Until then, Enter chooses it. */
  private type(number: string): void {
    const { walk } = this;
    const { menu } = walk;
    const index = indexOf(number, menu);
    if (!menu.entries[index]?.choose) return;
    walk.moveTo(index);
    const mayGoOn = menu.entries.some(
      (_, other) => other !== index && numberOf(other, menu).startsWith(number),
    );
    if (mayGoOn) this.typed = number;
    else walk.act("choose");
  }

  private move(key: string, window: Size): void {
    const { walk } = this;
    const { length } = walk.menu.entries;
    const { rows, text } = measure(walk.menu, { ...window, height: window.height - 1 });
    const by = STEPS[key] ?? (key === " " ? 1 : (PAGES[key] ?? 0)) * rows;
    if (length === 0) this.top = Math.max(0, Math.min(this.top + by, text.length - rows));
    else if (key === "pad-8" || key === "pad-2") walk.moveTo((walk.at + by + length) % length);
    else walk.moveTo(walk.at + by);
  }
}
