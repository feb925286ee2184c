import { SETTINGS, type SettingKey, type SettingValue } from "../settings/setting-table";
import { opensMenu, type Entry, type Menu } from "./menu";
import type { MenuHost } from "./menu-host";

export function settingsMenu(host: MenuHost): Menu {
  return { title: "Settings", entries: host.settingKeys.map((key) => entryFor(key, host)) };
}

function entryFor(key: SettingKey, host: MenuHost): Entry {
  const { label, about } = SETTINGS[key];
  const value = host.settings[key];
  if (typeof value !== "boolean")
    return { label, about, notes: [value], choose: opensMenu(() => optionsMenu(key, host)) };
  const choose = (): void => host.changeSetting(key, !value);
  return { label, about, notes: [value ? "on" : "off"], choose };
}

/** This menu stays open after a choice, so that the player can try one value after another. */
function optionsMenu(key: SettingKey, host: MenuHost): Menu {
  const { label, options = {} } = SETTINGS[key];
  const current = host.settings[key];
  return {
    title: `Settings: ${label}`,
    entries: Object.entries(options).map(([value, meaning]) => ({
      label: value,
      notes: [meaning, value === current ? "in use" : ""],
      choose: () => host.changeSetting(key, value as SettingValue),
    })),
    start: Object.keys(options).findIndex((value) => value === current),
  };
}
