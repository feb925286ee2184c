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

/** Maps the name of an action to the keys that are bound to it. */
export type Bindings = ReadonlyMap<string, readonly string[]>;

/** Maps the name of an action to the key that it has unless the settings move it. */
export const USUAL_KEYS: ReadonlyMap<string, string> = new Map([
  ...DIRECTIONS.map((way) => [DIRECTION_NAMES[way], DIRECTION_LETTERS[way]] as const),
  ...Object.entries(ACTION_KEYS),
  ...Object.entries(ITEM_PREFIXES),
  ...Object.entries({ help: "?", quit: "q", undo: "z", inventory: "i", messages: "m" }),
  ...Object.entries({ look: "x", travel: "t", hint: "o" }),
]);

/**
 * The commands whose keys give way. Older settings files may bind these keys to something else, and
 * that binding wins.
 */
export const SHORTCUTS = {
  repeat: ";",
  "fill-up": "F",
  preview: "P",
  survey: "I",
  redo: "Z",
  build: "M",
} as const;

/**
 * Every action that the settings can rebind. One that is not in `USUAL_KEYS` gets its default key
 * only if nothing else has it.
 */
export const ACTION_NAMES: readonly string[] = [
  ...USUAL_KEYS.keys(),
  ...Object.keys(DIRECTION_PREFIXES),
  ...Object.keys(SHORTCUTS),
];

/**
 * Fill and throw may share a key, because no edition has both. An unbound throw uses fill's keys.
 */
export const mayShareKey = (...names: [string, string]): boolean =>
  names.includes("fill") && names.includes("throw");

/** The screen names the first that is free. Space leads because it is the same in every layout. */
const LEAP_KEYS = [" ", DIRECTION_PREFIXES.leap];
/** The leap gets this key if both of its own are taken. The settings cannot bind it. */
const SPARE_LEAP_KEY = "backspace";
/** A shortcut whose own keys are taken gets the first of these that is free. */
const SPARE_KEYS = Array.from("'/,.[]-=`\\");
const KEY_LABELS: Readonly<Record<string, string>> = { " ": "Space", backspace: "Bksp" };

/** Returns how a key is shown on the screen, where a space or a lone accent would be invisible. */
export function keyLabel(key: string): string {
  if (key === " ") return "Space";
  return !isAscii(key) && /^\p{M}/u.test(key) ? `\u25cc${key}` : key;
}

/**
 * Translates between the player's keys and the usual ones. The rest of the program knows only the
 * usual keys, so rebinding affects nothing but the full screen.
 */
export class Keymap {
  private readonly meanings = new Map<string, string>();
  private readonly labels = new Map<string, string>();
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
    if (verbs.includes("leap")) this.bindShortcut("preview");
    this.bindShortcut("redo");
    if (verbs.includes("leap")) this.bindShortcut("survey");
    if (verbs.includes("leap")) this.bindShortcut("build");
  }

  /** Returns a keymap with the same bindings, and also the keys that only this edition has. */
  forEdition(edition: Edition): Keymap {
    const keymap = this.byEdition.get(edition) ?? new Keymap(this.bindings, edition.verbs);
    this.byEdition.set(edition, keymap);
    return keymap;
  }

  /** Whether the settings give a key to any action of any edition. */
  binds(key: string): boolean {
    return [...this.bindings.values()].some((keys) => keys.includes(key));
  }

  /**
   * Returns the usual key that a pressed key stands for. Digits and the keypad cannot be rebound.
   */
  meaning(pressed: string): string | undefined {
    return this.meanings.get(pressed) ?? /^(?:pad-)?(\d)$/.exec(unshifted(pressed))?.[1];
  }

  /**
   * Returns the letter of an item or a destination that a pressed key stands for. These letters
   * cannot be rebound, but a non-ASCII key stands for the usual key of its action: with warp ("w")
   * bound to "ц", that key also picks the wrench.
   */
  letter(pressed: string): string {
    return isAscii(pressed) ? pressed : (this.meanings.get(pressed) ?? pressed);
  }

  /** Returns what the player must press for a usual key, such as "r" or "pw". */
  readonly show = (usual: string): string => {
    const first = usual.charAt(0);
    if (/\d/.test(first)) return usual;
    const label = this.labels.get(first) ?? first;
    const isWord = Object.values(KEY_LABELS).includes(label);
    return label + (isWord && usual.length > 1 ? " " : "") + usual.slice(1);
  };

  private bind(usual: string, keys: readonly string[]): void {
    const shown = (key: string): string => KEY_LABELS[key] ?? keyLabel(key);
    // A click on a button sends the key's label, so the label must mean the same as the key.
    for (const key of keys) this.meanings.set(key, usual).set(shown(key), usual);
    this.labels.set(usual, shown(keys[0] ?? usual));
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
