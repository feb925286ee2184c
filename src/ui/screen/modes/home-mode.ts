import type { Size } from "../../../engine/geometry";
import { indexOf, numberOf, type EntryAction } from "../../home/menu";
import type { MenuStack } from "../../home/menu-stack";
import { HomeCover, readPress } from "../layout/home/home-cover";
import { layOutMenu } from "../layout/home/menu-layout";
import type { MenuScene, Button } from "../scene";
import { BACK, enterButton } from "./buttons";
import { QUIT, type Mode, type NextMode } from "./mode";
import { QuestionMode } from "./question-mode";

const STEPS: Readonly<Record<string, number>> = {
  ...{ "pad-8": -1, k: -1, "wheel-up": -1, "pad-7": -Infinity },
  ...{ "pad-2": 1, j: 1, "wheel-down": 1, "pad-1": Infinity },
};
const PAGES: Readonly<Record<string, number>> = { "pad-9": -1, "pad-3": 1 };
const CHOOSE_KEYS = ["enter", " ", "pad-6"];
const BACK_KEYS = ["escape", "backspace", "pad-4"];

/** Shows the home menus on the full screen. The player's key bindings do not apply here. */
export class HomeMode implements Mode {
  readonly scrolls = true;
  /** The digits typed so far of an entry's number that may have more. */
  private typed = "";
  /** The first visible row of a page that has only text. */
  private top = 0;

  constructor(
    private readonly menus: MenuStack,
    /** Returns the next mode once the player has left the menus, and undefined until then. */
    private readonly exit: () => NextMode | undefined,
  ) {}

  scene(): MenuScene {
    const { menu, selected, hasGame, isAtRoot } = this.menus;
    const entry = menu.entries[selected];
    const footer: Button[] = [
      { key: "Up/Down", label: entry ? "move" : "scroll", presses: [] },
      ...(entry?.choose ? [enterButton("choose")] : []),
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

  press(key: string, window: Size): NextMode {
    const { menus, typed } = this;
    const { menu } = menus;
    const button = readPress(key);
    this.typed = "";
    if (key.toLowerCase() === "q") return QUIT;
    if (button) this.clickOn(button.index, button.action);
    else if (key === "tab") menus.returnToGame();
    else if (key === "x") menus.act("remove");
    else if (CHOOSE_KEYS.includes(key) && menu.entries.length > 0) menus.act("choose");
    else if (BACK_KEYS.includes(key) || key === "enter") menus.back();
    else if (/^\d$/.test(key)) this.type(indexOf(typed + key, menu) < 0 ? key : typed + key);
    else this.move(key, window);
    if (menus.menu !== menu) this.top = 0;
    const { question } = menus.menu;
    return question ? new QuestionMode(question, menus, this) : (this.exit() ?? this);
  }

  hoverButton([key = ""]: readonly string[]): NextMode {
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

  /** Chooses an entry by its number, as soon as no other number begins with the same digits. */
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
