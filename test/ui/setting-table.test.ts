import { expect, it } from "vitest";
import { MenuStack } from "../../src/ui/home/menu-stack";
import { settingsMenu } from "../../src/ui/home/settings-menu";
import { SETTINGS } from "../../src/ui/settings/setting-table";
import { DEFAULT_SETTINGS, readSettings } from "../../src/ui/settings/settings";
import { withSetting } from "../../src/ui/settings/settings-edit";

it.each(Object.entries(SETTINGS))("%s goes from the menu to the file and back", (key, setting) => {
  const host = {
    settings: DEFAULT_SETTINGS,
    settingKeys: Object.keys(SETTINGS),
    changeSetting: (...change) => (host.settings = readSettings(withSetting("", ...change))),
  };
  const menus = new MenuStack(() => settingsMenu(host), false);
  const choose = (label) => {
    menus.select(menus.menu.entries.findIndex((entry) => entry.label === label));
    menus.act("choose");
  };
  choose(setting.label);
  for (const value of setting.options ? Object.keys(setting.options) : [!setting.default]) {
    if (setting.options) choose(value);
    expect(host.settings).toEqual({ ...DEFAULT_SETTINGS, [key]: value });
  }
  expect(() => readSettings(`\n${key} = "nonsense"`)).toThrow(/^2:/);
});
