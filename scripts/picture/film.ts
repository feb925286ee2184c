import { spawn } from "@lydell/node-pty";
import xterm, { type IBufferCell, type Terminal } from "@xterm/headless";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FRAME_MS } from "../../src/ui/screen/motion/frame";
import type { Move } from "./highlight";
import type { Cell, Screenshot } from "./svg";

const BIN = resolve("bin/mario-cli.js");
const MARK_FRAMES = new URL("./mark-frames.mjs", import.meta.url).href;
const SIZE = { cols: 80, rows: 24 };
/** The picture rests this long on each kind of screen. */
const HOLD_MS = { turn: 800, aim: 500, pick: 2200, ends: 1800 };
/** This is longer than any animation, and than the pause that a repeated key or the end of a room needs. */
const QUIET_MS = 700;
const TIMEOUT_MS = 30_000;

function cellOf(cell: IBufferCell): Cell {
  return {
    text: cell.getChars() || " ",
    foreground: cell.isFgDefault() ? undefined : cell.getFgColor(),
    background: cell.isBgDefault() ? undefined : cell.getBgColor(),
    isBold: cell.isBold() > 0,
    isInverse: cell.isInverse() > 0,
  };
}

const rowsOf = ({ buffer: { active } }: Terminal): Cell[][] =>
  Array.from({ length: SIZE.rows }, (_row, y) =>
    Array.from({ length: SIZE.cols }, (_cell, x) => active.getLine(y)?.getCell(x) ?? [])
      .flat()
      .map(cellOf),
  );

/** Plays some moves through a pipe, resumes that game on a terminal, and films the rest. */
export async function film(
  seed: string,
  unseen: readonly Move[],
  seen: readonly Move[],
  flags: readonly string[],
): Promise<Screenshot[]> {
  const home = mkdtempSync(join(tmpdir(), "mario-picture-"));
  process.on("exit", () => rmSync(home, { recursive: true }));
  const env = { PATH: process.env.PATH ?? "", MARIO_CLI_HOME: home, TERM: "xterm-256color" };
  const file = join(home, "game.jsonl");
  writeFileSync(join(home, "settings.toml"), "confirm = false\n");
  execFileSync(process.execPath, [BIN, "quest", "--seed", seed, "--record", file], {
    env,
    input: unseen.map(({ id }) => `${id}\n`).join(""),
    stdio: ["pipe", "ignore", "inherit"],
  });

  const terminal = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  const child = spawn(process.execPath, ["--import", MARK_FRAMES, BIN, "resume", file, ...flags], {
    ...SIZE,
    env,
  });
  const exited = new Promise((done) => child.onExit(done));
  let unread = "";
  let lastOutputAt = 0;
  child.onData((data) => {
    unread += data;
    lastOutputAt = performance.now();
  });

  const shots: Screenshot[] = [];
  const press = async (key: string, holdMs: number): Promise<void> => {
    child.write(key);
    const sentAt = performance.now();
    while (lastOutputAt < sentAt || performance.now() - lastOutputAt < QUIET_MS) {
      if (performance.now() - sentAt > TIMEOUT_MS) throw new Error(`No answer to "${key}".`);
      await sleep(FRAME_MS);
    }
    const writes = unread.split("\0").filter(Boolean);
    unread = "";
    for (let bytes; (bytes = writes.shift()) !== undefined;) {
      await new Promise<void>((done) => terminal.write(bytes, done));
      shots.push({ rows: rowsOf(terminal), ms: writes.length > 0 ? FRAME_MS : holdMs });
    }
  };
  try {
    await press("", HOLD_MS.ends);
    // The terminal was blank until the last of these.
    shots.splice(0, shots.length - 1);
    for (const [index, { key, isPick, endsRoom }] of seen.entries()) {
      // The first press of a pick's digit only highlights it.
      if (isPick) await press(key, HOLD_MS.pick);
      else if (key.length > 1) await press(key.slice(0, -1), HOLD_MS.aim);
      const isLast = index === seen.length - 1;
      await press(key.slice(-1), isLast || isPick || endsRoom ? HOLD_MS.ends : HOLD_MS.turn);
      if (endsRoom && !isLast) await press("\r", HOLD_MS.ends);
    }
    return shots;
  } finally {
    child.kill("SIGKILL");
    await exited;
  }
}
