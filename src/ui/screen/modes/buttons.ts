import { SHORTCUTS, type Keymap } from "../keys/keymap";
import type { Button } from "../scene";

// These are the buttons that several modes put in their footers.

export const ANY_KEY = "Any key";
export const BACK: Button = { key: "Esc", label: "back", presses: ["escape"] };
export const HOME: Button = { key: "Tab", label: "menu", presses: ["tab"] };
export const GO_ON: Button = { key: ANY_KEY, label: "goes on", presses: ["enter"] };

export const enterButton = (label: string): Button => ({ key: "Enter", label, presses: ["enter"] });

/** The label of each command, by its usual key. */
export const FOOTER = {
  "?": "help",
  x: "look",
  t: "travel",
  o: "hint",
  z: "undo",
  i: "items",
  m: "messages",
  q: "quit",
  [SHORTCUTS.build]: "build, road",
};

/** Makes a command's button, which shows the key that the player has bound to it. */
export const commandButton = (
  keymap: Keymap,
  command: keyof typeof FOOTER,
  label = FOOTER[command],
): Button => ({ key: keymap.show(command), label });
