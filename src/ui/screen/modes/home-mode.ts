import type { Size } from "../../../engine/geometry";
import { indexOf, numberOf, type EntryAction } from "../../home/menu";
import type { MenuStack } from "../../home/menu-stack";
import { HomeCover, readPress } from "../layout/home/home-cover";
import { layOutMenu } from "../layout/home/menu-layout";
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
    private readonly menus: MenuStack,
    /** Where the screen goes if the menus are no longer its to show. */
    private readonly exit: () => Next | undefined,
  ) {}

  scene(): BareScene {
    const { menu, selected, hasGame, isAtRoot } = this.menus;
    const entry = menu.entries[selected];
    const footer: Button[] = [
      { key: "Up/Down", label: entry ? "move" : "scroll", presses: [] },
      ...(entry?.choose ? [enter("choose")] : []),
      ...(entry?.remove ? [{ key: "x", label: "remove" }] : []),
      ...(isAtRoot ? [] : [BACK]),
      ...(hasGame
        ? [{ key: "Tab", label: isAtRoot ? "back to the game" : "game", presses: ["tab"] }]
        : []),
      { key: "q", label: "quit" },
    ];
    return { cover: new HomeCover(this.menus, this.top), footer };
  }

  /** A held key must not run through one menu after another, and on into a game. */
  confirms(key: string): boolean {
    return !(key in STEPS || key in PAGES);
  }

  press(key: string, window: Size): Next {
    const { menus, typed } = this;
    const { menu } = menus;
    const button = readPress(key);
    this.typed = "";
    if (key.toLowerCase() === "q") return QUIT;
    if (button) this.clickOn(button.index, button.action);
    else if (key === "tab") menus.returnToGame();
    else if (key === "x") menus.act("remove");
    else if (CHOOSING.includes(key) && menu.entries.length > 0) menus.act("choose");
    else if (BACKING.includes(key) || key === "enter") menus.back();
    else if (/^\d$/.test(key)) this.type(indexOf(typed + key, menu) < 0 ? key : typed + key);
    else this.move(key, window);
    if (menus.menu !== menu) this.top = 0;
    return this.exit() ?? this;
  }

  hoverButton([key = ""]: readonly string[]): Next {
    const button = readPress(key);
    if (button) this.menus.select(button.index);
    return this;
  }

  private clickOn(index: number, action: EntryAction): void {
    const { menus } = this;
    const isMeant = index === menus.selected || !menus.menu.entries[index]?.isDestructive;
    menus.select(index);
    if (isMeant) menus.act(action);
  }

  /** A number is chosen as soon as no other begins with it. Until then, Enter chooses it. */
  private type(number: string): void {
    const { menus } = this;
    const { menu } = menus;
    const index = indexOf(number, menu);
    if (!menu.entries[index]?.choose) return;
    menus.select(index);
    const mayGoOn = menu.entries.some(
      (_, other) => other !== index && numberOf(other, menu).startsWith(number),
    );
    if (mayGoOn) this.typed = number;
    else menus.act("choose");
  }

  private move(key: string, window: Size): void {
    const { menus } = this;
    const { length } = menus.menu.entries;
    const { rows, text } = layOutMenu(menus.menu, { ...window, height: window.height - 1 });
    const by = STEPS[key] ?? (key === " " ? 1 : (PAGES[key] ?? 0)) * rows;
    if (length === 0) this.top = Math.max(0, Math.min(this.top + by, text.length - rows));
    else if (key === "pad-8" || key === "pad-2")
      menus.select((menus.selected + by + length) % length);
    else menus.select(menus.selected + by);
  }
}
