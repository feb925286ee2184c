// `withStoppedClock` in pty.ts loads this into the game. It replaces the clock and the timers, and
// takes each line of input as a JSON list of steps: a text is one read from the terminal, and a
// number lets so many milliseconds pass. It writes a NUL, which shows as nothing, after each list.
const { setImmediate: nextTurnOfTheLoop } = require("node:timers/promises");

const startedAt = Date.now();
let now = 0;
const timers = new Set();

Date.now = () => startedAt + now;
performance.now = () => now;
process.uptime = () => now / 1000;
globalThis.clearTimeout = (timer) => timers.delete(timer);
globalThis.setTimeout = (ring, delay) => {
  const timer = { ring, due: now + Math.max(1, delay) };
  timers.add(timer);
  return timer;
};

async function pass(ms) {
  const end = now + ms;
  for (;;) {
    const [next] = [...timers].sort((a, b) => a.due - b.due);
    if (!next || next.due > end) break;
    timers.delete(next);
    now = next.due;
    next.ring();
    await nextTurnOfTheLoop();
  }
  now = end;
}

const emit = process.stdin.emit.bind(process.stdin);

async function play(steps) {
  for (const step of steps) {
    if (typeof step === "number") await pass(step);
    else emit("data", step);
  }
  process.stdout.write("\0");
}

let line = "";
process.stdin.emit = (event, ...args) => {
  if (event !== "data") return emit(event, ...args);
  line += args[0];
  if (line.endsWith("\n")) {
    void play(JSON.parse(line));
    line = "";
  }
  return true;
};
