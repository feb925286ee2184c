import { DIRECTIONS } from "../../engine/geometry";
import { ACTION_KEYS, ITEM_PREFIXES } from "../../game/keys";
import { DIRECTION_LETTERS } from "../../playthrough/choices";
import { DIRECTION_NAMES } from "../../playthrough/names";

/** What the settings can rebind, by name, with its usual key. */
export const USUAL_KEYS: ReadonlyMap<string, string> = new Map([
  ...DIRECTIONS.map((way) => [DIRECTION_NAMES[way], DIRECTION_LETTERS[way]] as const),
  ...Object.entries(ACTION_KEYS),
  ...Object.entries(ITEM_PREFIXES),
  ...Object.entries({ help: "?", quit: "q", undo: "z", inventory: "i", messages: "m" }),
  ...Object.entries({ look: "x", travel: "t", hint: "o" }),
]);

/** The player's keys. All else works with the usual ones, so a rebinding stays on this screen. */
export class Keymap {
  private readonly meanings = new Map<string, string>();
  private readonly faces = new Map<string, string>();

  constructor(bindings: ReadonlyMap<string, readonly string[]> = new Map()) {
    for (const [name, usual] of USUAL_KEYS) {
      const keys = bindings.get(name) ?? [usual];
      for (const key of keys) this.meanings.set(key, usual);
      this.faces.set(usual, keys[0] ?? usual);
    }
  }

  /** The usual key that a pressed one stands for. Digits and the keypad cannot be rebound. */
  meaning(pressed: string): string | undefined {
    const digit = /^(?:pad-)?(\d)$/.exec(pressed)?.[1];
    return digit ?? this.meanings.get(pressed);
  }

  /** What to press for a usual key, such as "r" or "pw". */
  readonly show = (usual: string): string => {
    const first = usual.charAt(0);
    return /\d/.test(first) ? usual : (this.faces.get(first) ?? first) + usual.slice(1);
  };
}
