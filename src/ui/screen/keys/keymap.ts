import { DIRECTIONS } from "../../../engine/geometry";
import type { Edition } from "../../../game/content/edition";
import { DIRECTION_LETTERS } from "../../../playthrough/choices";
import {
  ACTION_KEYS,
  DIRECTION_KEYS,
  DIRECTION_PREFIXES,
  ITEM_PREFIXES,
} from "../../../playthrough/keys";
import { isAscii } from "../../../support/cells";
import { DIRECTION_NAMES } from "../../wording/names";
import { SHIFT, unshifted } from "./key-decoder";

/** Keys by the name of their action. */
export type Bindings = ReadonlyMap<string, readonly string[]>;

/** The actions that keep their usual key unless the settings move them, by name. */
export const USUAL_KEYS: ReadonlyMap<string, string> = new Map([
  ...DIRECTIONS.map((way) => [DIRECTION_NAMES[way], DIRECTION_LETTERS[way]] as const),
  ...Object.entries(ACTION_KEYS),
  ...Object.entries(ITEM_PREFIXES),
  ...Object.entries({ help: "?", quit: "q", undo: "z", inventory: "i", messages: "m" }),
  ...Object.entries({ look: "x", travel: "t", hint: "o" }),
]);

/** The commands that play several turns. They came later, so a player's binding may have these keys. */
export const SHORTCUTS = { repeat: ";", "fill-up": "F" } as const;

/** All that the settings can rebind. Those without a usual key get what nothing else has claimed. */
export const ACTION_NAMES: readonly string[] = [
  ...USUAL_KEYS.keys(),
  ...Object.keys(DIRECTION_PREFIXES),
  ...Object.keys(SHORTCUTS),
];

/** No edition has both, so until throw is bound it has the keys of fill. */
export const mayShareKey = (...names: [string, string]): boolean =>
  names.includes("fill") && names.includes("throw");

/** The screen names the first that is free. Space leads because it is the same in every layout. */
const LEAP_KEYS = [" ", DIRECTION_PREFIXES.leap];
/** For when those are both taken. No binding can take this one. */
const SPARE_LEAP_KEY = "backspace";
/** For a shortcut whose own keys are taken. */
const SPARE_KEYS = Array.from("'/,.[]-=`\\");
const FACES: Readonly<Record<string, string>> = { " ": "Space", backspace: "Bksp" };

/** A key as it is shown. A space or a lone accent would not be seen. */
export function faceOf(key: string): string {
  if (key === " ") return "Space";
  return !isAscii(key) && /^\p{M}/u.test(key) ? `\u25cc${key}` : key;
}

/** The player's keys. All else works with the usual ones, so a rebinding stays on this screen. */
export class Keymap {
  private readonly meanings = new Map<string, string>();
  private readonly faces = new Map<string, string>();
  private readonly byEdition = new Map<Edition, Keymap>();

  constructor(
    private readonly bindings: Bindings = new Map(),
    verbs: Edition["verbs"] = [],
  ) {
    const throws = verbs.includes("throw") ? bindings.get("throw") : undefined;
    for (const [name, usual] of USUAL_KEYS)
      this.bind(usual, (name === "fill" ? throws : undefined) ?? bindings.get(name) ?? [usual]);
    if (verbs.includes("leap")) this.bindLeaps();
    this.bindShortcut("repeat", ["T"]);
    if (verbs.includes("fill")) this.bindShortcut("fill-up");
  }

  /** The same bindings, with the keys that only some editions have. */
  in(edition: Edition): Keymap {
    const keymap = this.byEdition.get(edition) ?? new Keymap(this.bindings, edition.verbs);
    this.byEdition.set(edition, keymap);
    return keymap;
  }

  /** Whether the settings give a key to any action of any edition. */
  binds(key: string): boolean {
    return [...this.bindings.values()].some((keys) => keys.includes(key));
  }

  /** The usual key that a pressed one stands for. Digits and the keypad cannot be rebound. */
  meaning(pressed: string): string | undefined {
    return this.meanings.get(pressed) ?? /^(?:pad-)?(\d)$/.exec(unshifted(pressed))?.[1];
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
    const isWord = Object.values(FACES).includes(face);
    return face + (isWord && usual.length > 1 ? " " : "") + usual.slice(1);
  };

  private bind(usual: string, keys: readonly string[]): void {
    const shown = (key: string): string => FACES[key] ?? faceOf(key);
    // A click on a button presses its face.
    for (const key of keys) this.meanings.set(key, usual).set(shown(key), usual);
    this.faces.set(usual, shown(keys[0] ?? usual));
  }

  private bindShortcut(name: keyof typeof SHORTCUTS, others: readonly string[] = []): void {
    const usual = SHORTCUTS[name];
    const isFree = (key: string): boolean => !this.meanings.has(key) && !this.binds(key);
    const free = [usual, ...others].filter(isFree);
    const spare = SPARE_KEYS.filter(isFree).slice(0, 1);
    this.bind(usual, this.bindings.get(name) ?? (free.length > 0 ? free : spare));
  }

  /** Shift with a direction leaps that way, unless the player has bound that capital. */
  private bindLeaps(): void {
    const { leap } = DIRECTION_PREFIXES;
    const isFree = (key: string): boolean =>
      !this.meanings.has(key) && !this.bindings.get("repeat")?.includes(key);
    const free = LEAP_KEYS.filter(isFree);
    this.bind(leap, this.bindings.get("leap") ?? (free.length > 0 ? free : [SPARE_LEAP_KEY]));
    for (const way of DIRECTIONS) {
      const digit = DIRECTION_KEYS[way];
      const letters = this.bindings.get(DIRECTION_NAMES[way]) ?? [DIRECTION_LETTERS[way]];
      const capitals = letters.map((letter) => letter.toUpperCase()).filter(isFree);
      for (const key of [...capitals, `${SHIFT}pad-${digit}`]) this.meanings.set(key, leap + digit);
    }
  }
}
