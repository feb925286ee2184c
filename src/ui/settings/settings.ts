import { isAscii } from "../../support/cells";
import { FaultList } from "../../support/toml/fault-list";
import { isTable, parseToml, type Table } from "../../support/toml/parse";
import { tomlLocator } from "../../support/toml/positions";
import { A_FLAG, A_WORD } from "../../support/toml/schemas";
import { quote, unknown } from "../../support/user-text";
import { ACTION_NAMES, mayShareKey, USUAL_KEYS } from "../screen/keys/keymap";
import { SETTING_KEYS, SETTINGS, type SettingKey, type SettingValues } from "./setting-table";

export interface Settings extends SettingValues {
  /** The player's own key bindings, by the name of the action. */
  readonly keys: ReadonlyMap<string, readonly string[]>;
}

/** Gives each setting the value that `read` returns for it, or else its default. */
function valuesFrom(read: (key: SettingKey) => string | boolean | undefined): SettingValues {
  const entries = SETTING_KEYS.map((key) => [key, read(key) ?? SETTINGS[key].default]);
  return Object.fromEntries(entries) as SettingValues;
}

export const DEFAULT_SETTINGS: Settings = { ...valuesFrom(() => undefined), keys: new Map() };

/** Parses settings.toml, and throws an InputError for the first mistake in it. */
export function readSettings(text: string): Settings {
  const table = parseToml(text);
  const faults = new FaultList(tomlLocator(text));
  faults.allowKeys(table, [], Object.keys(DEFAULT_SETTINGS));
  const { keys = {} } = table;
  if (!isTable(keys)) faults.add(["keys"], `keys must be a table, such as [keys] wait = "."`);
  const settings = {
    ...valuesFrom((key) => readValue(key, table, faults)),
    keys: readKeys(isTable(keys) ? keys : {}, faults),
  };
  faults.throwFirst();
  return settings;
}

function readValue(key: SettingKey, table: Table, faults: FaultList): string | boolean | undefined {
  const { options } = SETTINGS[key];
  if (!options) return faults.read(A_FLAG, table[key], [key]);
  const word = faults.read(A_WORD, table[key], [key]) || undefined;
  const allowed = Object.keys(options);
  if (word !== undefined && !allowed.includes(word)) faults.add([key], unknown(key, word, allowed));
  return word;
}

/** A key can be bound if it is one visible character or Space. Digits are reserved for the menu. */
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
