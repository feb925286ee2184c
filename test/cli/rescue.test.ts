import {
  appendFileSync,
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { chooseWorld } from "../../src/cli/files/world-choice";
import * as saveList from "../../src/app/saves/save-list";
import { DiskStorage } from "../../src/cli/storage/disk-storage";
import { SavedGame } from "../../src/app/saves/saved-game";
import { Transcript } from "../../src/cli/storage/transcript";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { recordedOn, withSortedKeys } from "../support/recorded";
import { sandbox, SAVED_FORMS } from "../support/program";

const storage = new DiskStorage();
const latestUnfinished = () => saveList.latestUnfinished(storage);

function home() {
  const box = sandbox();
  vi.stubEnv("MARIO_CLI_HOME", box.folder);
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  box.write("w.txt", "m..");
  const saving = { storage, autosaves: true, keepsScore: false, notices: [] };
  return {
    ...box,
    notices: saving.notices,
    start: (more) => SavedGame.start(chooseWorld(box.path("w.txt")), "1", { ...saving, ...more }),
    resume: (path) => SavedGame.resume(path, saving),
  };
}

function waits(saved, turns = 1) {
  for (let turn = 0; turn < turns; turn++) {
    vi.advanceTimersByTime(1000);
    saved.game.step("wait");
  }
  return saved;
}

function left(saved) {
  saved.close();
  return saved.autosave.path;
}

const read = (path) => readFileSync(path, "utf8");

function latest() {
  const recording = new Recording(read(latestUnfinished()));
  const { turns, undos, hints } = recording;
  return { turns: turns.length, undos, hints, differing: verify(recording) };
}

const MISHAPS = Object.entries({
  deleted: (path) => rmSync(path),
  "deleted with its folder": (path) => rmSync(dirname(path), { recursive: true }),
  "replaced by a rename": (path, older) => {
    writeFileSync(`${path}.new`, older);
    renameSync(`${path}.new`, path);
  },
  "overwritten by an older copy": (path, older) => writeFileSync(path, older),
  "overwritten at the same size": (path) => writeFileSync(path, read(path).replace("m..", "m.$")),
  "overwritten by more": (path) => appendFileSync(path, "a line of someone else's\n"),
  emptied: (path) => truncateSync(path),
});

describe.each([
  ["an autosave", () => ({})],
  ["a piped record", (box) => ({ autosaves: false, record: box.path("out/g.jsonl") })],
])("%s ends up whole where a bare resume finds it", (_kind, options) => {
  describe.each([
    ["in play", 2],
    ["after the last turn", 0],
  ])("%s", (_when, more) => {
    it.each(MISHAPS)("%s", (_name, befall) => {
      const box = home();
      mkdirSync(box.path("out"));
      const saved = waits(box.start(options(box)), 2);
      const { path } = saved.autosave;
      const older = read(path);
      saved.game.undo();
      saved.game.countHint();
      waits(saved, 29);
      befall(path, older);
      const foreign = existsSync(path) ? read(path) : undefined;
      left(waits(saved, more));

      expect(latest()).toEqual({ turns: 30 + more, undos: 1, hints: 1, differing: undefined });
      expect(box.notices).toEqual([expect.stringContaining(latestUnfinished())]);
      if (foreign !== undefined) expect(read(path)).toBe(foreign);
      expect(readdirSync(box.folder, { recursive: true }).join()).not.toContain(".lock.");
    });
  });
});

it("rescues a resumed game in which no turn was played", () => {
  const box = home();
  const saved = box.resume(left(waits(box.start(), 3)));
  truncateSync(saved.autosave.path, 10);
  saved.close();
  expect(latest().turns).toBe(3);
});

it("stays in a file that was only touched, or replaced by its twin", () => {
  const box = home();
  const saved = waits(box.start());
  const { path } = saved.autosave;
  utimesSync(path, 1, 1);
  waits(saved);
  copyFileSync(path, box.path("twin"));
  renameSync(box.path("twin"), path);
  expect([left(waits(saved)), latest().turns, box.notices]).toEqual([path, 3, []]);
});

it.each(["", "missing"])(
  "keeps a long transcript whole, with the temporary folder at /%s",
  (name) => {
    const box = home();
    for (const variable of ["TMPDIR", "TEMP"]) vi.stubEnv(variable, box.path(name));
    const lines = Array.from({ length: 300 }, (_, line) => `é${line}\n`.repeat(line * 3));
    const transcript = new Transcript();
    for (const line of lines) transcript.add(line);
    const all = Buffer.alloc(transcript.size);
    for (let at = 0; at < all.length;) at += transcript.pieceAt(at).copy(all, at);
    transcript.close();
    expect([all.toString() === lines.join(""), readdirSync(box.folder)]).toEqual([true, ["w.txt"]]);
  },
);

describe("a bare resume", () => {
  it.each(SAVED_FORMS)(
    "takes the game played last, whatever the files' times, with %s",
    (_name, save) => {
      const box = home();
      const first = left(waits(box.start(), 200));
      const second = left(waits(box.start()));
      expect(latestUnfinished()).toBe(second);
      left(waits(box.resume(first)));
      writeFileSync(first, save(read(first)));
      utimesSync(first, 1, 1);
      expect(latestUnfinished()).toBe(first);
    },
  );

  it.each([1, -1])("goes by the last line in any order of its keys (%i), however long", (way) => {
    const box = home();
    const path = (name) => box.path(`games/${name}.jsonl`);
    mkdirSync(box.path("games"), { recursive: true });
    const keep = (name, time, choices) => {
      const { game, file } = recordedOn(`mkP${"$".repeat(400)} ${"$".repeat(403)}`);
      game.clock = () => time;
      for (const key of choices) game.step(game.resolve(key));
      game.saveSnapshot();
      writeFileSync(path(name), withSortedKeys(file.text, way));
    };
    keep("a", 2000, "6");
    keep("b", 1000, "6");
    keep("c", 3000, "6gv");
    expect(latestUnfinished()).toBe(path("a"));
  });

  it("orders files without times by when they began", () => {
    const box = home();
    const [first, second] = [left(waits(box.start())), left(waits(box.start()))];
    for (const path of [second, first]) writeFileSync(path, read(path).replace(/,"time":\d+/g, ""));
    expect(latestUnfinished()).toBe(second);
    left(waits(box.resume(first)));
    expect(latestUnfinished()).toBe(first);
  });

  it("finds a game that was played on elsewhere, through one link", () => {
    const box = home();
    const path = box.path("sent.jsonl");
    copyFileSync(left(waits(box.start())), path);
    left(waits(box.resume(path)));
    left(waits(box.resume(path)));
    expect([latestUnfinished(), readdirSync(box.path("games")).length]).toEqual([path, 2]);
  });

  it("is not led astray by a game of one hint and no turn", () => {
    const saved = home().start();
    saved.game.countHint();
    saved.close();
    expect(latestUnfinished()).toBeUndefined();
  });
});

it.skipIf(process.platform === "win32")(
  "rewrites UTF-16 only to add to it, and keeps links and permissions",
  () => {
    const box = home();
    const path = left(waits(box.start()));
    const plain = read(path);
    const wide = Buffer.from(`\ufeff${plain}`, "utf16le");
    writeFileSync(path, wide);
    chmodSync(path, 0o600);
    const link = box.path("link.jsonl");
    symlinkSync(path, link);
    left(box.resume(link));
    expect(readFileSync(path).equals(wide)).toBe(true);
    left(waits(box.resume(link)));
    expect([read(path).startsWith(plain), latest().turns]).toEqual([true, 2]);
    expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o600]);
  },
);
