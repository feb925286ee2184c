import { onTestFinished, vi } from "vitest";
import { changed, chooseDisplay } from "../../src/cli/display";
import { chooseWorld } from "../../src/cli/files/world-choice";
import { Session } from "../../src/cli/session";
import { SavedGame } from "../../src/cli/storage/saved-game";
import { firstMode } from "../../src/cli/terminal/screen-front";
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
  const saving = () => ({ autosaves: true, keepsScore: true, notices: [] });
  const start = (map, more = {}) =>
    SavedGame.start(chooseWorld(map === "flag" ? box.path("flag.toml") : map), "1", {
      ...saving(),
      ...more,
    });

  /** Plays some turns, leaves the game, and lets a minute pass. Returns its file. */
  function played(map, ids, more = {}) {
    const saved = start(map, more);
    for (const id of ids) saved.game.step(id);
    saved.close();
    vi.setSystemTime(Date.now() + 60_000);
    return saved.writer.path;
  }

  /** The program on a full screen without a terminal: in a game of a map, or else in the menus. */
  function sit({ map, size = USUAL, save = true } = {}) {
    const display = changed(chooseDisplay({ color: true }), { mode: "screen" });
    const kept = { autosaves: save, keepsScore: save, notices: display.notices };
    const session = new Session(map && start(map, kept), display, kept);
    let now = 0;
    const screen = new Screen(firstMode(session), size, display, false, () => now);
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
