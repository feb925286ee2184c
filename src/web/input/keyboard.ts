import { graphemes } from "../../support/graphemes";
import { SHIFT } from "../../ui/screen/keys/key-decoder";
import { LINE_KEYS, PAGE_KEYS } from "../../ui/screen/modes/page-mode";
import type { Controller } from "../controller";

const NAMES: Readonly<Record<string, string>> = {
  ...{ Enter: "enter", Escape: "escape", Backspace: "backspace", Tab: "tab" },
  ...{ Home: "pad-7", ArrowUp: "pad-8", PageUp: "pad-9" },
  ...{ ArrowLeft: "pad-4", Clear: "pad-5", ArrowRight: "pad-6" },
  ...{ End: "pad-1", ArrowDown: "pad-2", PageDown: "pad-3" },
};
const LINE_PIXELS = 40;
const PAGE_SHARE = 0.85;

/** Names a key as the terminal's decoder does, unless it is the browser's. */
function keyOf(event: KeyboardEvent): string | undefined {
  const { key, shiftKey, target } = event;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (event.isComposing || (isShortcut && !event.getModifierState("AltGraph"))) return undefined;
  const name = NAMES[key] ?? (graphemes(key).length === 1 ? key : undefined);
  if (target instanceof HTMLInputElement)
    return name === "enter" || name === "escape" ? name : undefined;
  // Shift and Tab leads to the buttons. While one has the focus, the keys that work it are its own.
  const isFocused = target !== document.body;
  if (name === "tab" && (shiftKey || isFocused)) return undefined;
  if (target instanceof HTMLButtonElement && (name === "enter" || name === " ")) return undefined;
  return shiftKey && name?.startsWith("pad-") ? SHIFT + name : name;
}

/** Scrolls a page of text by the terminal's keys. Says whether it has moved. */
function scrolls(key: string): boolean {
  const text = document.querySelector(".reading");
  if (!text) return false;
  const before = text.scrollTop;
  text.scrollTop +=
    (LINE_KEYS[key] ?? 0) * LINE_PIXELS + (PAGE_KEYS[key] ?? 0) * PAGE_SHARE * text.clientHeight;
  return text.scrollTop !== before;
}

export function takeKey(event: KeyboardEvent, controller: Controller): void {
  const key = keyOf(event);
  if (key === undefined) return;
  event.preventDefault();
  // A key of the game takes the focus back, so that Enter and Space are the game's again.
  if (event.target instanceof HTMLButtonElement) event.target.blur();
  if (!scrolls(key)) controller.type(key, event.repeat);
}
