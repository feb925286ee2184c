import headless from "@xterm/headless";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { launch, MemoryStorage } from "./memory-host";

const FAKED = { toFake: ["Date", "setTimeout", "clearTimeout"] };
beforeEach(() => void vi.useFakeTimers(FAKED));
afterEach(() => void vi.useRealTimers());

const FIRST_PUZZLE = ["5", "1"];

/** Shows what a real terminal would make of everything that was written. */
async function screenOf({ written, size }) {
  const xterm = new headless.Terminal({
    cols: size.width,
    rows: size.height,
    allowProposedApi: true,
  });
  const parsed = new Promise((resolve) => xterm.write(written, resolve));
  await vi.advanceTimersByTimeAsync(100);
  await parsed;
  const rowAt = (_, y) => xterm.buffer.active.getLine(y).translateToString(true);
  return Array.from({ length: size.height }, rowAt).join("\n");
}

function storedGames({ games }) {
  return [...games.values()].map((text) => {
    const recording = new Recording(text);
    expect(verify(recording)).toBeUndefined();
    return recording.turns.map(({ action }) => action);
  });
}

it("plays, saves, resumes and scores a game in memory", async () => {
  const storage = new MemoryStorage();
  const first = launch(storage);
  first.type(...FIRST_PUZZLE);
  expect(storedGames(storage)).toEqual([]);
  first.type("6");
  expect(storedGames(storage)).toEqual([["move:e"]]);
  first.type("\x03");
  expect([await first.ended, first.terminal.isRaw, vi.getTimerCount()]).toEqual([
    undefined,
    false,
    0,
  ]);

  const second = launch(storage);
  expect(await screenOf(second.terminal)).toMatch(/Continue +Puzzle 1, just now/);
  second.type("1", "1", "6", "6");
  expect(storedGames(storage)).toEqual([["move:e", "move:e", "move:e"]]);
  expect(JSON.parse(storage.texts.scores)).toMatchObject({
    map: "puzzle-1",
    outcome: "won",
    turns: 3,
  });
  second.type("\r");
  expect(second.session.saved.game.header.map).toBe("puzzle-2");
  second.terminal.listener.onEnd("SIGTERM");
  expect(await second.ended).toBe("SIGTERM");

  const third = launch(storage);
  expect(await screenOf(third.terminal)).toMatch(/no unfinished game[^]*1 of 2 solved/);
  third.type("9");
  expect(await screenOf(third.terminal)).toMatch(/Adventure: grounds +\d+ met/);
});

it("applies a setting at once, and keeps it for the next session", () => {
  const storage = new MemoryStorage();
  const MOUSE = { on: "\x1b[?1000h", off: "\x1b[?1000l" };
  const { terminal, type } = launch(storage);
  expect(terminal.written).toContain(MOUSE.on);
  type("0", "5");
  expect(terminal.written).toContain(MOUSE.off);
  expect(storage.texts.settings).toBe("mouse = false\n");
  expect(launch(storage).terminal.written).not.toContain(MOUSE.on);
});

it("tells the player when the storage is full, and catches up later", async () => {
  const storage = new MemoryStorage();
  const { terminal, type } = launch(storage);
  storage.isFull = true;
  type(...FIRST_PUZZLE, "5");
  expect(await screenOf(terminal)).toContain("Cannot save");
  storage.isFull = false;
  type("6");
  expect(storedGames(storage)).toEqual([["wait", "move:e"]]);
});

it("saves the whole game again when something else removes it", () => {
  const storage = new MemoryStorage();
  const { type } = launch(storage);
  type(...FIRST_PUZZLE, "5");
  storage.games.clear();
  type("6");
  expect(storedGames(storage)).toEqual([["wait", "move:e"]]);
});

it("restores the terminal before an error is reported", async () => {
  const { terminal, ended } = launch(new MemoryStorage());
  terminal.listener.onError(new Error("a bug"));
  await expect(ended).rejects.toThrow("a bug");
  expect([terminal.isRaw, terminal.listener]).toEqual([false, undefined]);
  expect(terminal.written.endsWith("\x1b[?1049l")).toBe(true);
});
