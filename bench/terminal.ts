import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DIRECTIONS } from "../src/engine/geometry";
import { DIRECTION_KEYS } from "../src/playthrough/keys";
import { chooseWorld } from "../src/cli/files/world-choice";
import { advise } from "../src/bot/play";
import { Playthrough } from "../src/playthrough/playthrough";
import { hurtsMario } from "../src/ui/screen/motion/turn";
import { beside, BUILDS, pairOf, timesAsFast } from "./comparison";
import {
  below,
  interleavedMedians,
  listPeers,
  median,
  percentile,
  plain,
  round,
  type Figure,
} from "./figures";
import { installedRoguelikes, MARIO, marioIn, type Game } from "./games";
import { READING_MS, TerminalProcess, type Output } from "./terminal-process";
import { BIN, writeTempFile } from "./installed-game";

const STARTS = 21;
const STEPS = 200;
const STILL_STEPS = 12;
/** This is longer than any animation. */
const SETTLED_MS = 300;
const PAUSE_MS = 1200;
const IDLE_MS = 3000;

async function withGame<T>(
  game: Game,
  measure: (terminal: TerminalProcess) => Promise<T>,
): Promise<T> {
  const terminal = new TerminalProcess(game.program, game.args, game.env);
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
  const starts = BUILDS.map((build) => start(marioIn(build)));
  const [node = NaN, ...times] = await interleavedMedians(STARTS, [bareNode, ...starts]);
  const pair = pairOf(times);
  return {
    ...timesAsFast(1, "First screen", pair, " ms", `${round(pair.ours / node)}x \`node -e 0\``),
    others: listPeers(byName(others, await interleavedMedians(3, others.map(start))), " ms"),
  };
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
    await sleep(READING_MS);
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
function win(game: Game): Promise<Output[]> {
  return withGame(game, async (terminal) => {
    await terminal.waitFor(MARIO.firstScreen);
    await sleep(READING_MS);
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
    return plain("CPU in 3 idle seconds", spent() - before, " ms");
  });
}

export async function* measureTerminal(): AsyncGenerator<Figure> {
  const others = installedRoguelikes();
  yield await firstScreen(others);

  const paced: Output[][] = [];
  for (const game of others) paced.push(await pace(game));
  const [walks, wins]: [Output[][], Output[][]] = [[], []];
  for (const build of BUILDS) walks.push(await pace(marioIn(build)));
  for (const build of BUILDS) wins.push(await win(marioIn(build)));
  const [ours = []] = walks;

  const p95 = (outputs: readonly Output[]): number =>
    percentile(
      outputs.map(({ ms }) => ms),
      0.95,
    );
  const times = byName(others, paced.map(p95));
  for (const [what, byBuild] of [
    ["pacing", walks],
    ["a whole win", wins],
  ] as const) {
    const pair = pairOf(byBuild.map(p95));
    const name = `A classic key, 95th percentile, ${what}`;
    const detail = `median ${round(median((byBuild[0] ?? []).map(({ ms }) => ms)))} ms`;
    yield beside(below(name, pair.ours, " ms", ["Crawl", "Angband"], times, detail), pair, " ms");
  }

  const medianBytes = (outputs: readonly Output[]): number =>
    median(outputs.map(({ bytes }) => bytes));
  const sizes = { others: listPeers(byName(others, paced.map(medianBytes)), "") };
  const name = "Bytes for a step where nothing else moves";
  const detail = `${round(medianBytes(ours))} in the meadow, where enemies do`;
  yield plain(`${name}, classic`, await stillStep("classic", 80, 19), "", { ...sizes, detail });
  yield plain(`${name}, adventure`, await stillStep("adventure", 24, 11), "", sizes);
  if (existsSync("/proc/self/schedstat")) yield await idleCpu();
}
