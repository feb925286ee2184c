import fs, { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { chooseWorld } from "../../src/cli/files/world-choice";
import { SavedGame } from "../../src/app/saves/saved-game";
import { DiskStorage } from "../../src/cli/storage/disk-storage";
import { Random } from "../../src/engine/random";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { sandbox, SAVED_FORMS } from "../support/program";
import { scaled } from "../support/properties";
import { botPlays, recorded, resumed } from "../support/recorded";

const saving = () => ({
  storage: new DiskStorage(),
  autosaves: false,
  keepsScore: false,
  notices: [],
});
const { game, file } = recorded();
botPlays(game, 103);
game.undo();
botPlays(game, 3);

function playsOn(path) {
  const saved = SavedGame.resume(path, saving());
  const opened = saved.game.stepsPlayed;
  saved.game.step("wait");
  saved.close();
  const again = SavedGame.resume(path, saving());
  again.close();
  expect(again.game.sum()).toBe(saved.game.sum());
  return opened;
}

describe("a game file", () => {
  it("that is cut at any line end or random byte opens at its last whole turn, and goes on", () => {
    const path = sandbox().path("game.jsonl");
    const ends = [...file.text.matchAll(/\n/g)].map(({ index }) => index + 1);
    const dice = new Random("1", "cuts");
    const length = scaled(80);
    const anywhere = Array.from({ length }, () => dice.between(ends[0], file.text.length));
    // The last lines hold a snapshot and an undo, so even a short run cuts at each of them.
    const lineEnds = [ends[0], ...ends.slice(1).slice(-scaled(ends.length))];
    for (const cut of [...lineEnds, ...ends.slice(-8).map((end) => end - 1), ...anywhere]) {
      writeFileSync(path, file.text.slice(0, cut));
      const last = JSON.parse(file.text.split("\n")[ends.findLastIndex((end) => end - 1 <= cut)]);
      const turns = last.type === "undo" ? last.turn - 1 : (last.turn ?? last.after ?? 0);
      expect(playsOn(path), `cut at ${cut}`).toBe(turns);
    }
  });

  it.each(SAVED_FORMS)("opens and goes on with %s", (_name, save) => {
    const path = sandbox().path("game.jsonl");
    writeFileSync(path, save(file.text));
    expect(playsOn(path)).toBe(105);
  });

  it("is not blocked by the lock of a dead process", () => {
    const box = sandbox();
    const stale = `game.jsonl.lock.${box.run("--version").pid}`;
    box.write("game.jsonl", file.text);
    box.write(stale, "");
    expect([playsOn(box.path("game.jsonl")), existsSync(box.path(stale))]).toEqual([105, false]);
  });
});

describe("saving", () => {
  it("on a disk that fills in mid-line says so once, and catches up", () => {
    const options = { ...saving(), record: sandbox().path("game.jsonl") };
    const saved = SavedGame.start(chooseWorld("classic"), "1", options);
    const { writeSync } = fs;
    let room = 100;
    const disk = vi.spyOn(fs, "writeSync").mockImplementation((fd, bytes, from, length, at) => {
      if (room === 0) throw Object.assign(new Error("full"), { code: "ENOSPC" });
      const written = writeSync(fd, bytes, from, Math.min(length, room), at);
      room -= written;
      return written;
    });
    syncBuiltinESMExports();
    onTestFinished(() => {
      disk.mockRestore();
      syncBuiltinESMExports();
    });

    botPlays(saved.game, 5);
    expect(options.notices).toEqual([expect.stringContaining("the disk is full")]);
    expect(resumed(readFileSync(options.record, "utf8")).stepsPlayed).toBe(1);
    room = Infinity;
    botPlays(saved.game, 1);
    const recording = new Recording(readFileSync(options.record, "utf8"));
    expect([recording.turns.length, verify(recording)]).toEqual([6, undefined]);
    expect(options.notices[1]).toContain("Saving works again");
    saved.close();
  });

  it("to a folder that cannot be made says so once, and catches up", () => {
    const box = sandbox();
    vi.stubEnv("MARIO_CLI_HOME", box.folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    box.write("games", "a file in the way");
    const options = { ...saving(), autosaves: true };
    const saved = SavedGame.start(chooseWorld("classic"), "1", options);
    botPlays(saved.game, 3);
    expect(options.notices).toEqual([expect.stringContaining("Cannot save")]);
    rmSync(box.path("games"));
    mkdirSync(box.path("games"));
    saved.close();
    expect(resumed(readFileSync(saved.autosave.path, "utf8")).stepsPlayed).toBe(3);
  });
});
