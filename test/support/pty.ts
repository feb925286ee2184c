import { spawn } from "@lydell/node-pty";
import { readSync } from "node:fs";
import { resolve } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { FIRST_REPEAT_MS, REPEAT_MS } from "../../src/ui/screen/keys/held-keys";
import { decodeKeys } from "../../src/ui/screen/keys/key-decoder";
import { emulator, textOf } from "./emulator";

const STOPPED_CLOCK = resolve("test/support/stopped-clock.cjs");
/** A timer may ring a millisecond early. */
const MARGIN_MS = 10;

/** Reads again and again until the assertion holds. The time limit only ends a test that hangs. */
export const eventually = (read, message) =>
  expect.poll(read, { timeout: 60_000, interval: 10, message });

/**
 * Starts a program on a real pseudo-terminal, and shows its output in an emulator.
 *
 * No test may depend on the machine's speed, so there is no way to send a key without waiting for
 * its result. `press` and `quit` type as a patient player does. A test that is about timing uses
 * `withStoppedClock` instead.
 */
export function onTerminal(box, args, options) {
  const { write, terminal, ...view } = launch(box, args, options);
  let lastKey;

  /** A key is safe at a prompt, and on a full screen unless it would only interrupt a travel. */
  function isReadyForKeys() {
    const { type, baseY, cursorX, cursorY } = terminal.buffer.active;
    if (type === "alternate") return !view.text().includes("Any key stops");
    const line = terminal.buffer.active.getLine(baseY + cursorY);
    return line.translateToString(false, 0, cursorX).endsWith("> ");
  }

  /** Pauses before a key that was also the last one, or the game would take it for a held key. */
  async function type(text) {
    const keys = keysIn(text);
    if (keys.length > 0 && keys[0] === lastKey) {
      // A burst of keys is read the same way every time only once the game has forgotten the last.
      await sleep((keys.length === 1 ? REPEAT_MS : FIRST_REPEAT_MS) + MARGIN_MS);
    }
    lastKey = keys.at(-1) ?? lastKey;
    write(text);
  }

  const untilReady = () => eventually(isReadyForKeys, "the program waits for no key").toBe(true);
  return {
    ...view,
    /** Types the keys, and waits for a text that only their result puts on the screen. */
    async press(keys, result) {
      await untilReady();
      const stale =
        "this is on the screen before the keys, so it cannot show that they were played";
      await eventually(view.text, stale).not.toMatch(result);
      await type(keys);
      await view.shows(result);
    },
    /** Types keys that end the program, and returns its exit code and signal. */
    async quit(keys = "q") {
      await untilReady();
      await type(keys);
      return view.exited;
    },
  };
}

/** Like `onTerminal` for the full screen, but the game's time passes only when the test says so. */
export function withStoppedClock(box, args) {
  const { write, terminal, ...view } = launch(box, args, {
    argv: ["--require", STOPPED_CLOCK, ...box.argv(args)],
  });
  let scriptsSent = 0;
  return {
    ...view,
    /** A text is one read, and a number is so many milliseconds. Returns the screen after them. */
    async timed(...steps) {
      await eventually(() => terminal.buffer.active.type).toBe("alternate");
      write(`${JSON.stringify(steps)}\n`);
      await eventually(() => view.bytes().split("\0").length - 1).toBe(++scriptsSent);
      await terminal.feed("");
      return view.text();
    },
  };
}

/** The keys that the guard against held keys counts. It ignores control keys and the mouse. */
function keysIn(text) {
  const keys = text === "\x1b" ? ["escape"] : decodeKeys(text).inputs.map(({ key }) => key);
  return keys.filter((key) => key !== undefined && !/^(ctrl|wheel)-/.test(key));
}

function launch(box, args, { program = process.execPath, env = {}, argv = box.argv(args) } = {}) {
  const terminal = emulator(80, 24);
  const child = spawn(program, argv, {
    name: env.TERM ?? "xterm-256color",
    cols: 80,
    rows: 24,
    cwd: box.folder,
    env: { ...box.env, ...env },
    encoding: null,
  });
  const decoder = new StringDecoder();
  let bytes = "";
  onAllOutput(child, (data) => {
    const text = typeof data === "string" ? data : decoder.write(data);
    bytes += text;
    terminal.write(text);
  });
  /** Settles once the program has ended and the emulator shows all that it wrote. */
  const exited = new Promise((settle) =>
    child.onExit((end) => terminal.feed("").then(() => settle(end))),
  );
  function kill(signal) {
    child.kill(signal);
    return exited;
  }
  onTestFinished(() => kill("SIGKILL"));
  return {
    terminal,
    write: (text) => child.write(text),
    exited,
    kill,
    closeWindow() {
      child.destroy();
      return exited;
    },
    shows: (part) => eventually(() => textOf(terminal)).toMatch(part),
    text: () => textOf(terminal),
    bytes: () => bytes,
    resize(cols, rows) {
      terminal.resize(cols, rows);
      child.resize(cols, rows);
    },
    isRestored: () =>
      eventually(() => ({
        screen: terminal.buffer.active.type,
        mouse: terminal.modes.mouseTrackingMode,
        paste: terminal.modes.bracketedPasteMode,
        wraps: terminal.modes.wraparoundMode,
        hasCursor: bytes.lastIndexOf("\x1b[?25h") > bytes.lastIndexOf("\x1b[?25l"),
      })).toEqual({ screen: "normal", mouse: "none", paste: false, wraps: true, hasCursor: true }),
  };
}

/**
 * When a program ends while the test is busy, node-pty delivers only 4 KB of what is still unread.
 * This reads the rest just before node-pty closes the terminal.
 */
function onAllOutput(child, listener) {
  child.onData(listener);
  if (process.platform === "win32") return;
  const socket = child._socket;
  const destroy = socket._destroy.bind(socket);
  socket._destroy = (...args) => {
    const buffer = Buffer.alloc(4096);
    try {
      for (let size; (size = readSync(child.fd, buffer)) > 0;) listener(buffer.subarray(0, size));
    } catch (error) {
      // Either code means that nothing is left to read.
      if (error.code !== "EIO" && error.code !== "EAGAIN") throw error;
    }
    destroy(...args);
  };
}
