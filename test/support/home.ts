import { onTestFinished, vi } from "vitest";
import { displayFor } from "../../src/app/display";
import { chooseDisplay } from "../../src/cli/display";
import { CATALOG } from "../../src/cli/files/bundled";
import { DiskStorage } from "../../src/cli/storage/disk-storage";
import { chooseWorld } from "../../src/cli/files/world-choice";
import { Session } from "../../src/app/session";
import { SavedGame } from "../../src/app/saves/saved-game";
import { firstMode } from "../../src/app/screen/session-modes";
import { decodeKeys } from "../../src/ui/screen/keys/key-decoder";
import { Screen } from "../../src/ui/screen/screen";
import { sandbox } from "./program";
import { rowsOf, USUAL } from "./screen";

export const [UP, DOWN, RIGHT, LEFT] = [..."ABCD"].map((letter) => `\x1b[${letter}`);

/** A data folder and a clock of the test's own. */
export function house() {
  const box = sandbox();
  vi.stubEnv("MARIO_CLI_HOME", box.folder).stubEnv("TERM", "xterm");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-03-01T12:00:00Z") });
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  box.write("flag.toml", `edition = "adventure"\ngoal = "flag"\n[[zone]]\nmap = "m.>"`);
  const saving = () => ({
    storage: new DiskStorage(),
    autosaves: true,
    keepsScore: true,
    notices: [],
  });
  const worldOf = (map) => chooseWorld(map === "flag" ? box.path("flag.toml") : map);
  const start = (map, more = {}) =>
    SavedGame.start(worldOf(map), "1", {
      ...saving(),
      ...more,
    });

  /** Plays some turns, leaves the game, and lets a minute pass. Returns its file. */
  function played(map, ids, more = {}) {
    const saved = start(map, more);
    for (const id of ids) saved.game.step(id);
    saved.close();
    vi.setSystemTime(Date.now() + 60_000);
    return saved.autosave.path;
  }

  /** The program on a full screen without a terminal: in a game of a map, or else in the menus. */
  function sit({ map, size = USUAL, save = true, msPerReading = 0 } = {}) {
    const { settings, device } = chooseDisplay({ color: true });
    const display = displayFor({ ...settings, mode: "screen" }, device);
    const session = new Session(CATALOG, display, {
      ...saving(),
      autosaves: save,
      keepsScore: save,
    });
    if (map) session.start(worldOf(map), { seed: "1" });
    else session.openMenu();
    let now = 0;
    const screen = new Screen(
      firstMode(session),
      size,
      display,
      false,
      () => (now += msPerReading),
    );
    const text = () => {
      screen.restyle(session.display, false);
      screen.render();
      return rowsOf(screen.shown.grid).join("\n");
    };
    /** Each argument is one read, with a long pause after it. */
    const type = (...reads) => {
      for (const read of reads) {
        screen.take(read === "\x1b" ? [{ key: "escape" }] : decodeKeys(read).inputs);
        now += 2000;
        screen.releaseKey();
        now += 2000;
      }
      return text();
    };
    return { session, screen, text, type, header: () => session.saved?.game.header };
  }
  return { ...box, start, played, sit };
}
