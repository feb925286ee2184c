import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DIRECTIONS } from "../src/engine/geometry";
import { DIRECTION_KEYS } from "../src/playthrough/keys";
import { chooseWorld } from "../src/cli/files/world-choice";
import { advise } from "../src/bot/play";
import { Playthrough } from "../src/playthrough/playthrough";
import { hurtsMario } from "../src/ui/screen/motion/turn";
import {
  atMost,
  below,
  interleavedMedians,
  listPeers,
  median,
  percentile,
  round,
  type Figure,
} from "./figures";
import { installedRoguelikes, MARIO, type Game } from "./games";
import { TerminalProcess, type Output } from "./terminal-process";
import { BIN, writeTempFile } from "./installed-game";

const STARTS = 41;
const STEPS = 200;
const STILL_STEPS = 40;
/** This is longer than any animation. */
const SETTLED_MS = 300;
const PAUSE_MS = 1200;
const IDLE_MS = 3000;

async function withGame<T>(
  game: Game,
  measure: (terminal: TerminalProcess) => Promise<T>,
): Promise<T> {
  const terminal = new TerminalProcess(game.program, game.args);
  try {
    return await measure(terminal);
  } finally {
    for (const keys of game.quitKeys ?? []) await terminal.press(keys);
    await terminal.kill();
  }
}

const byName = (games: readonly Game[], values: readonly number[]): Map<string, number> =>
  new Map(games.map(({ name }, index) => [name, values[index] ?? NaN]));

async function firstScreen(others: readonly Game[]): Promise<Figure> {
  const start = (game: Game) => () =>
    withGame(game, (terminal) => terminal.waitFor(game.firstScreen));
  const bareNode = (): Promise<number> => new TerminalProcess(process.execPath, ["-e", "0"]).exited;
  const [node = NaN, mario = NaN] = await interleavedMedians(STARTS, [bareNode, start(MARIO)]);
  return atMost("First screen, over `node -e 0`", mario / node, 2, "x", {
    detail: `${round(mario)} ms, ${round(node)} ms`,
    others: listPeers(byName(others, await interleavedMedians(5, others.map(start))), " ms"),
  });
}

/** Walks two steps east and two west, over and over. A key that draws nothing was no step. */
function pace(game: Game): Promise<Output[]> {
  return withGame(game, async (terminal) => {
    await terminal.waitFor(game.firstScreen);
    for (let tries = 0; tries < 100 && !game.map.test(terminal.text); tries++) {
      await terminal.press(game.continueKey);
      await sleep(200);
      await terminal.press("");
    }
    await terminal.waitFor(game.map);
    const outputs: Output[] = [];
    for (let step = 0; step < STEPS; step++) {
      if (/-more-/i.test(terminal.text)) await terminal.press(" ");
      outputs.push(await terminal.press((game.pacingKeys ?? "6644").charAt(step % 4)));
    }
    return outputs.filter(({ bytes }) => bytes > 0);
  });
}

/** Counts the bytes of a step and its animation, in a world where only Mario moves. */
function stillStep(edition: string, width: number, height: number): Promise<number> {
  const rows = Array.from({ length: height }, (_, y) =>
    (y === height >> 1 ? "..m" : "").padEnd(width, "."),
  );
  const map = writeTempFile(
    `still-${edition}.toml`,
    `edition = "${edition}"\n[[zone]]\nmap = '''\n${rows.join("\n")}'''\n`,
  );
  return withGame({ ...MARIO, args: [BIN, "--seed", "1", "--map", map] }, async (terminal) => {
    await terminal.waitFor(MARIO.map);
    const bytes: number[] = [];
    for (let step = 0; step < STILL_STEPS; step++) {
      const first = await terminal.press("6644".charAt(step % 4));
      await sleep(SETTLED_MS);
      bytes.push(first.bytes + (await terminal.press("")).bytes);
    }
    return median(bytes);
  });
}

/** Measures the steps of a whole won game, whose fights and warps draw more than pacing does. */
function win(): Promise<Output[]> {
  return withGame(MARIO, async (terminal) => {
    await terminal.waitFor(MARIO.firstScreen);
    const model = new Playthrough(chooseWorld("classic").forSeed("1").plan, "1");
    const outputs: Output[] = [];
    let last = "";
    for (let next = advise(model); next; next = advise(model)) {
      const { id, key } = next.entry;
      // At this pace the same key would count as held, so the bot pauses after a hit.
      if (key === last && hurtsMario(model.events)) await sleep(PAUSE_MS);
      last = key;
      model.step(id);
      const output = await terminal.press(id === "reset" ? key + key : key);
      if (DIRECTIONS.some((way) => DIRECTION_KEYS[way] === key)) outputs.push(output);
    }
    await terminal.waitFor(/Victory/);
    return outputs;
  });
}

function idleCpu(): Promise<Figure> {
  return withGame(MARIO, async (terminal) => {
    const spent = (): number =>
      parseInt(readFileSync(`/proc/${terminal.pid}/schedstat`, "utf8")) / 1e6;
    await terminal.waitFor(MARIO.firstScreen);
    await terminal.press("6");
    await sleep(SETTLED_MS);
    const before = spent();
    await sleep(IDLE_MS);
    return atMost("CPU in 3 idle seconds", spent() - before, 1, " ms");
  });
}

export async function* measureTerminal(): AsyncGenerator<Figure> {
  const others = installedRoguelikes();
  yield await firstScreen(others);

  const paced: Output[][] = [];
  for (const game of others) paced.push(await pace(game));
  const [ours, won] = [await pace(MARIO), await win()];

  const p95 = (outputs: readonly Output[]): number =>
    percentile(
      outputs.map(({ ms }) => ms),
      0.95,
    );
  const times = byName(others, paced.map(p95));
  for (const [what, outputs] of [
    ["pacing", ours],
    ["a whole win", won],
  ] as const) {
    const detail = `median ${round(median(outputs.map(({ ms }) => ms)))} ms`;
    yield below(
      `Key to last byte, 95th percentile, ${what}`,
      p95(outputs),
      " ms",
      ["Crawl", "Angband"],
      times,
      detail,
    );
  }

  const medianBytes = (outputs: readonly Output[]): number =>
    median(outputs.map(({ bytes }) => bytes));
  const sizes = byName(others, paced.map(medianBytes));
  const name = "Bytes for a step where nothing else moves";
  const busy = `${round(medianBytes(ours))} in the meadow, where enemies do`;
  yield below(`${name}, classic`, await stillStep("classic", 80, 19), "", ["NetHack"], sizes, busy);
  yield below(`${name}, adventure`, await stillStep("adventure", 24, 11), "", ["NetHack"], sizes);
  if (existsSync("/proc/self/schedstat")) yield await idleCpu();
}
