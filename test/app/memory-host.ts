import { vi } from "vitest";
import { Catalog } from "../../src/app/catalog";
import { displayFor, loadSettings } from "../../src/app/display";
import { runScreen } from "../../src/app/screen/run-screen";
import { firstMode } from "../../src/app/screen/session-modes";
import { Session } from "../../src/app/session";
import type { Storage } from "../../src/app/storage";
import type { Terminal } from "../../src/app/terminal";
import { refuse } from "../../src/support/input-error";

// A whole host of the app layer that touches no file and no real terminal.

export class MemoryStorage implements Storage {
  unavailable = undefined;
  texts = { settings: "", scores: "", guide: "", tips: "", index: "" };
  games = new Map();
  isFull = false;
  private open = new Set();

  pathOf = (name) => name;
  read = (name) => this.texts[name];
  append = (name, lines) => this.store(() => (this.texts[name] += lines));
  editSettings = (edit) => this.store(() => (this.texts.settings = edit(this.texts.settings)));
  writeIndex = (text) => this.store(() => (this.texts.index = text));
  readGame = (path) => ({ text: this.games.get(path) ?? refuse("there is no such game") });
  newGame = (id) => this.fileAt(id);
  newGameAt = (path) => (this.games.has(path) ? refuse("it exists") : this.fileAt(path));

  listGames(newest = Infinity) {
    return [...this.games].slice(-newest).map(([path, text]) => ({
      name: path,
      path,
      isLinked: false,
      size: text.length,
      revision: text,
      readStart: (length) => text.slice(0, length),
      readEnd: (length) => text.slice(-length),
      remove: () => (this.open.has(path) ? refuse("it is in use") : this.games.delete(path)),
    }));
  }

  openGame(path) {
    if (this.open.has(path)) refuse("it is in use");
    return { content: this.readGame(path), file: this.fileAt(path) };
  }

  saveRecovered(path, text) {
    this.store(() => this.games.set(`${path}-recovered`, text));
    return `${path}-recovered`;
  }

  private store(write) {
    if (this.isFull) refuse("the storage is full");
    write();
  }

  private fileAt(path) {
    const { games, open } = this;
    let [text, stored] = ["", games.get(path)];
    open.add(path);
    return {
      get path() {
        return path;
      },
      get listedPath() {
        return path;
      },
      get exists() {
        return stored !== undefined;
      },
      continueAfter: (wholeLines) => (text = wholeLines),
      queue: (more) => (text += more),
      write: () => this.store(() => games.set(path, (stored = text))),
      isDisturbed: () => games.get(path) !== stored,
      startOver() {
        open.delete(path);
        while (games.has(path)) path += "-rescued";
        open.add(path);
        stored = undefined;
      },
      addToList() {},
      close: () => open.delete(path),
    };
  }
}

class MemoryTerminal implements Terminal {
  size = { width: 80, height: 24 };
  written = "";
  isRaw = false;
  listener = undefined;

  listen(listener) {
    this.listener = listener;
    return () => (this.listener = undefined);
  }

  enterRawMode = () => (this.isRaw = true);
  write = (text) => (this.written += text);
  remeasure = () => false;
  now = () => Date.now();

  leaveRawMode(lastText) {
    this.write(lastText);
    this.isRaw = false;
  }

  afterPendingInput(callback) {
    const timeout = setTimeout(callback);
    return () => clearTimeout(timeout);
  }
}

const folder = (texts) => ({ names: () => Object.keys(texts), read: (name) => texts[name] });
const puzzle = (name, map, par) =>
  `name = "${name}"\nedition = "adventure"\ngoal = "flag"\npar = ${par}\n[[zone]]\nmap = "${map}"`;
const CATALOG = new Catalog({
  maps: folder({}),
  puzzles: folder({ "puzzle-1": puzzle("Walk", "m..>", 2), "puzzle-2": puzzle("Step", "m>", 1) }),
  runs: folder({}),
  pieces: folder({}),
});

/** Runs a session from its menu, or in a world if one is given. The caller must have faked the timers. */
export function launch(storage, world, saves = true) {
  const device = {
    isTerminal: true,
    colourLevel: 2,
    hasFullScreen: true,
    canSwitchMode: () => false,
  };
  const display = displayFor(loadSettings(storage), device);
  const session = new Session(CATALOG, display, {
    storage,
    autosaves: saves,
    keepsScore: saves,
    notices: [],
  });
  if (world) session.start(world, { seed: "1" });
  const terminal = new MemoryTerminal();
  const ended = runScreen(
    terminal,
    firstMode(session),
    () => session.display,
    session.tips,
  ).finally(() => session.close());
  /** Each argument is one read, with a long pause after it. */
  const type = (...reads) => {
    for (const read of reads) {
      terminal.listener.onInput(read);
      vi.advanceTimersByTime(2000);
    }
  };
  return { session, terminal, ended, type };
}
