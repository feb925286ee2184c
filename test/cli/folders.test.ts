import { join, resolve } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { gamesFolder, settingsFile } from "../../src/cli/files/folders";
import { onTerminal } from "../support/pty";
import { sandbox } from "../support/program";

const HOME = resolve("/home/luigi");
const BASE = resolve("/base");

it.each([
  ["linux", "", [HOME, ".local/share/mario-cli"], [HOME, ".config/mario-cli"]],
  ["linux", "relative", [HOME, ".local/share/mario-cli"], [HOME, ".config/mario-cli"]],
  ["freebsd", BASE, [BASE, "mario-cli"], [BASE, "mario-cli"]],
  [
    "darwin",
    BASE,
    [HOME, "Library/Application Support/mario-cli"],
    [HOME, "Library/Preferences/mario-cli"],
  ],
  ["win32", BASE, [BASE, "mario-cli/Data"], [BASE, "mario-cli/Config"]],
  ["win32", "", [HOME, "AppData/Local/mario-cli/Data"], [HOME, "AppData/Roaming/mario-cli/Config"]],
])("finds the folders on %s, with its variables set to '%s'", (platform, base, data, config) => {
  const system = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  onTestFinished(() => {
    system.mockRestore();
    vi.unstubAllEnvs();
  });
  vi.stubEnv("MARIO_CLI_HOME", "").stubEnv("HOME", HOME).stubEnv("USERPROFILE", HOME);
  for (const name of ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "LOCALAPPDATA", "APPDATA"])
    vi.stubEnv(name, base);
  expect([gamesFolder(), settingsFile()]).toEqual([
    join(...data, "games"),
    join(...config, "settings.toml"),
  ]);
});

it("plays without a home folder, and says what it cannot save", async () => {
  const box = sandbox();
  box.write(
    "homeless.cjs",
    `require("node:os").homedir = () => { throw Object.assign(new Error(), { code: "ERR_SYSTEM_ERROR" }); };`,
  );
  box.write("w.txt", "mkP");
  const withOwn = { NODE_OPTIONS: "--require ./homeless.cjs" };
  const env = { ...withOwn, MARIO_CLI_HOME: "" };
  const wins = (file, more) => box.run(`--map w.txt --record ${file}`, "6\ng\nv\n", more);
  expect(wins("a.jsonl", withOwn)).toMatchObject({ status: 0, stderr: "" });
  expect(wins("b.jsonl", env)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/score cannot be saved.*MARIO_CLI_HOME/),
  });
  expect(box.run("scores", "", env).status).toBe(0);
  await onTerminal(box, "--map w.txt", { env }).shows("This game is not saved");
});
