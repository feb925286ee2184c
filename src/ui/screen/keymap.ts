import { DIRECTIONS } from "../../engine/geometry";
import { DIRECTION_LETTERS } from "../../playthrough/choices";
import { ACTION_KEYS, ITEM_PREFIXES } from "../../playthrough/keys";
import { isAscii } from "../../support/cells";
import { DIRECTION_NAMES } from "../wording/names";

/** What the settings can rebind, by name, with its usual key. */
export const USUAL_KEYS: ReadonlyMap<string, string> = new Map([
  ...DIRECTIONS.map((way) => [DIRECTION_NAMES[way], DIRECTION_LETTERS[way]] as const),
  ...Object.entries(ACTION_KEYS),
  ...Object.entries(ITEM_PREFIXES),
  ...Object.entries({ help: "?", quit: "q", undo: "z", inventory: "i", messages: "m" }),
  ...Object.entries({ look: "x", travel: "t", hint: "o" }),
]);

/** A key as it is shown. A space or a lone accent would not be seen. */
export function faceOf(key: string): string {
  if (key === " ") return "Space";
  return !isAscii(key) && /^\p{M}/u.test(key) ? `\u25cc${key}` : key;
}

/** The player's keys. All else works with the usual ones, so a rebinding stays on this screen. */
export class Keymap {
  private readonly meanings = new Map<string, string>();
  private readonly faces = new Map<string, string>();

  constructor(bindings: ReadonlyMap<string, readonly string[]> = new Map()) {
    for (const [name, usual] of USUAL_KEYS) {
      const keys = bindings.get(name) ?? [usual];
      // A click on a button presses its face.
      for (const key of keys) this.meanings.set(key, usual).set(faceOf(key), usual);
      this.faces.set(usual, faceOf(keys[0] ?? usual));
    }
  }

  /** The usual key that a pressed one stands for. Digits and the keypad cannot be rebound. */
  meaning(pressed: string): string | undefined {
    const digit = /^(?:pad-)?(\d)$/.exec(pressed)?.[1];
    return digit ?? this.meanings.get(pressed);
  }

  /**
   * The letter of an item or a place. These cannot be rebound, but a key of another layout
   * stands for the letter that it is bound beside: with warp on "ц", that key is also the wrench.
   */
  letter(pressed: string): string {
    return isAscii(pressed) ? pressed : (this.meanings.get(pressed) ?? pressed);
  }

  /** What to press for a usual key, such as "r" or "pw". */
  readonly show = (usual: string): string => {
    const first = usual.charAt(0);
    if (/\d/.test(first)) return usual;
    const face = this.faces.get(first) ?? first;
    return face + (face === faceOf(" ") && usual.length > 1 ? " " : "") + usual.slice(1);
  };
}
