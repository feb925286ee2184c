import { isAscii } from "../../support/cells";
import { FaultList } from "../../support/toml/fault-list";
import { isTable, parseToml, type Table } from "../../support/toml/parse";
import { tomlLocator } from "../../support/toml/positions";
import { A_FLAG, A_WORD } from "../../support/toml/schemas";
import { quote, unknown } from "../../support/user-text";
import { THEME_NAMES, type ThemeName } from "../colour/themes";
import { PRESET_NAMES } from "../screen/keys/key-presets";
import { ACTION_NAMES, mayShareKey, USUAL_KEYS } from "../screen/keys/keymap";
import { TILE_SETS, type TileSet } from "../screen/layout/map/tile-sets";

const MODES = ["screen", "plain", "screen-reader"] as const;

export interface Settings {
  readonly theme: ThemeName;
  readonly tiles: TileSet;
  readonly mode: (typeof MODES)[number];
  readonly mouse: boolean;
  readonly animation: boolean;
  /** Whether a choice that is sure to hurt waits for Enter. */
  readonly confirm: boolean;
  /** The keys that lie under the bindings. */
  readonly preset: (typeof PRESET_NAMES)[number];
  readonly keys: ReadonlyMap<string, readonly string[]>;
}

/** The settings that are one word or one switch, and so can be chosen from a menu. */
export type Choices = Omit<Settings, "keys">;

export const DEFAULT_SETTINGS: Settings = {
  theme: "default",
  tiles: "ascii",
  mode: "screen",
  mouse: true,
  animation: true,
  confirm: true,
  preset: "usual",
  keys: new Map(),
};

/** The settings, or an InputError for the first mistake in them. */
export function readSettings(text: string): Settings {
  const table = parseToml(text);
  const faults = new FaultList(tomlLocator(text));
  faults.allowKeys(table, [], Object.keys(DEFAULT_SETTINGS));

  const oneOf = <T extends string>(key: string, allowed: readonly T[]): T | undefined => {
    const word = faults.read(A_WORD, table[key], [key]) || undefined;
    const value = allowed.find((known) => known === word);
    if (word !== undefined && !value) faults.add([key], unknown(key, word, allowed));
    return value;
  };
  const flag = (key: "mouse" | "animation" | "confirm"): boolean =>
    faults.read(A_FLAG, table[key], [key]) ?? DEFAULT_SETTINGS[key];
  const { keys = {} } = table;
  if (!isTable(keys)) faults.add(["keys"], `keys must be a table, such as [keys] wait = "."`);

  const settings = {
    theme: oneOf("theme", THEME_NAMES) ?? DEFAULT_SETTINGS.theme,
    tiles: oneOf("tiles", TILE_SETS) ?? DEFAULT_SETTINGS.tiles,
    mode: oneOf("mode", MODES) ?? DEFAULT_SETTINGS.mode,
    mouse: flag("mouse"),
    animation: flag("animation"),
    confirm: flag("confirm"),
    preset: oneOf("preset", PRESET_NAMES) ?? DEFAULT_SETTINGS.preset,
    keys: readKeys(isTable(keys) ? keys : {}, faults),
  };
  faults.throwFirst();
  return settings;
}

/** One character that can be seen, or the space bar. Digits always mean the menu. */
function isBindable(key: unknown): key is string {
  if (typeof key !== "string") return false;
  if (isAscii(key)) return /^\D$/.test(key);
  return [key, key.normalize("NFC")].some((form) => /^[^\p{C}\p{Z}]$/u.test(form));
}

function readKeys(table: Table, faults: FaultList): Map<string, string[]> {
  const bindings = new Map<string, string[]>();
  const claims = [...USUAL_KEYS].filter(([name]) => !(name in table));
  for (const [name, value] of Object.entries(table)) {
    const path = ["keys", name];
    const keys: unknown[] = Array.isArray(value) ? value : [value];
    if (!ACTION_NAMES.includes(name)) faults.add(path, unknown("action", name, ACTION_NAMES));
    else if (keys.length === 0 || !keys.every(isBindable)) {
      faults.add(
        path,
        `${name} needs one printable character in quotes, or a list of them; digits are taken`,
      );
    } else {
      const composed = keys.map((key) => key.normalize("NFC"));
      bindings.set(name, composed);
      for (const key of composed) {
        const [owner] =
          claims.findLast(([other, taken]) => taken === key && !mayShareKey(name, other)) ?? [];
        if (owner)
          faults.add(path, `the key ${quote(key)} is bound twice: to ${owner} and to ${name}`);
        claims.push([name, key]);
      }
    }
  }
  return bindings;
}
