import { spawn } from "@lydell/node-pty";
import { expect, onTestFinished } from "vitest";
import { emulator, textOf } from "./emulator";

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });

/** A program on a real pseudo-terminal, as an emulator shows it. */
export function onTerminal(
  box,
  args,
  { program = process.execPath, env = {}, argv = box.argv(args) } = {},
) {
  const terminal = emulator(80, 24);
  const name = env.TERM ?? "xterm-256color";
  const child = spawn(program, argv, {
    name,
    cols: 80,
    rows: 24,
    cwd: box.folder,
    env: { ...box.env, ...env },
  });
  let bytes = "";
  child.onData((data) => {
    bytes += data;
    terminal.write(data);
  });
  const exited = new Promise((resolve) => child.onExit(resolve));
  onTestFinished(() => {
    child.kill("SIGKILL");
    return exited;
  });
  const shows = (part) => eventually(() => textOf(terminal)).toMatch(part);
  return {
    child,
    exited,
    shows,
    text: () => textOf(terminal),
    bytes: () => bytes,
    press(keys, part) {
      child.write(keys);
      return shows(part);
    },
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
