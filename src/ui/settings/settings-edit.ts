import { cleanInPlace, withValue } from "../../support/toml/edit";
import type { SettingKey, SettingValue } from "./setting-table";
import { readSettings } from "./settings";

/** Returns a settings file's text with one value set. A file with a mistake in it is refused. */
export function withSetting(text: string, key: SettingKey, value: SettingValue): string {
  readSettings(cleanInPlace(text));
  const edited = withValue(text, key, value);
  readSettings(cleanInPlace(edited));
  return edited;
}
