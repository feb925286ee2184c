import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DIRECTIONS } from "../src/engine/geometry";
import { DIRECTION_KEYS } from "../src/playthrough/keys";
import { chooseWorld } from "../src/cli/files/world-choice";
import { advise } from "../src/bot/play";
import { Playthrough } from "../src/playthrough/playthrough";
import { hurtsMario } from "../src/ui/screen/motion/turn";
import { atMost, below, inTurns, listed, median, percentile, round, type Figure } from "./figures";
import { installedClassics, MARIO, type Game } from "./games";
import { Watched, type Answer } from "./terminal";
import { BIN, file } from "./workshop";

const STARTS = 41;
const STEPS = 200;
const STILL_STEPS = 40;
/** Longer than any animation. */
const SETTLED_MS = 300;
const PAUSE_MS = 1200;
const IDLE_MS = 3000;

async function using<T>(game: Game, measure: (watched: Watched) => Promise<T>): Promise<T> {
  const watched = new Watched(game.program, game.args);
  try {
    return await measure(watched);
  } finally {
    for (const keys of game.quit ?? []) await watched.press(keys);
    await watched.end();
  }
}

const byName = (games: readonly Game[], values: readonly number[]): Map<string, number> =>
  new Map(games.map(({ name }, index) => [name, values[index] ?? NaN]));

async function firstScreen(classics: readonly Game[]): Promise<Figure> {
  const start = (game: Game) => () => using(game, (watched) => watched.shows(game.firstScreen));
  const bareNode = (): Promise<number> => new Watched(process.execPath, ["-e", "0"]).exited;
  const [node = NaN, mario = NaN] = await inTurns(STARTS, [bareNode, start(MARIO)]);
  return atMost("First screen, over `node -e 0`", mario / node, 2, "x", {
    from: `${round(mario)} ms, ${round(node)} ms`,
    others: listed(byName(classics, await inTurns(5, classics.map(start))), " ms"),
  });
}

/** Two steps east and two west, over and over. A key that draws nothing was no step. */
function pace(game: Game): Promise<Answer[]> {
  return using(game, async (watched) => {
    await watched.shows(game.firstScreen);
    for (let tries = 0; tries < 100 && !game.map.test(watched.text); tries++) {
      await watched.press(game.onward);
      await sleep(200);
      await watched.press("");
    }
    await watched.shows(game.map);
    const answers: Answer[] = [];
    for (let step = 0; step < STEPS; step++) {
      if (/-more-/i.test(watched.text)) await watched.press(" ");
      answers.push(await watched.press((game.pacing ?? "6644").charAt(step % 4)));
    }
    return answers.filter(({ bytes }) => bytes > 0);
  });
}

/** The bytes of a step in a world where only Mario moves, with all that its animation draws. */
function stillStep(edition: string, width: number, height: number): Promise<number> {
  const rows = Array.from({ length: height }, (_, y) =>
    (y === height >> 1 ? "..m" : "").padEnd(width, "."),
  );
  const map = file(
    `still-${edition}.toml`,
    `edition = "${edition}"\n[[zone]]\nmap = '''\n${rows.join("\n")}'''\n`,
  );
  return using({ ...MARIO, args: [BIN, "--seed", "1", "--map", map] }, async (watched) => {
    await watched.shows(MARIO.map);
    const bytes: number[] = [];
    for (let step = 0; step < STILL_STEPS; step++) {
      const first = await watched.press("6644".charAt(step % 4));
      await sleep(SETTLED_MS);
      bytes.push(first.bytes + (await watched.press("")).bytes);
    }
    return median(bytes);
  });
}

/** The steps of a whole won game, which fights and warps and so draws more than pacing does. */
function win(): Promise<Answer[]> {
  return using(MARIO, async (watched) => {
    await watched.shows(MARIO.firstScreen);
    const model = new Playthrough(chooseWorld("classic").forSeed("1").plan, "1");
    const answers: Answer[] = [];
    let last = "";
    for (let next = advise(model); next; next = advise(model)) {
      const { id, key } = next.entry;
      // At this pace the same key would count as held, so after a hurt it waits as a player does.
      if (key === last && hurtsMario(model.events)) await sleep(PAUSE_MS);
      last = key;
      model.step(id);
      const answer = await watched.press(id === "reset" ? key + key : key);
      if (DIRECTIONS.some((way) => DIRECTION_KEYS[way] === key)) answers.push(answer);
    }
    await watched.shows(/Victory/);
    return answers;
  });
}

function idleCpu(): Promise<Figure> {
  return using(MARIO, async (watched) => {
    const spent = (): number =>
      parseInt(readFileSync(`/proc/${watched.pid}/schedstat`, "utf8")) / 1e6;
    await watched.shows(MARIO.firstScreen);
    await watched.press("6");
    await sleep(SETTLED_MS);
    const before = spent();
    await sleep(IDLE_MS);
    return atMost("CPU in 3 idle seconds", spent() - before, 1, " ms");
  });
}

export async function* onATerminal(): AsyncGenerator<Figure> {
  const classics = installedClassics();
  yield await firstScreen(classics);

  const paced: Answer[][] = [];
  for (const game of classics) paced.push(await pace(game));
  const [ours, won] = [await pace(MARIO), await win()];

  const slow = (answers: readonly Answer[]): number =>
    percentile(
      answers.map(({ ms }) => ms),
      0.95,
    );
  const times = byName(classics, paced.map(slow));
  for (const [what, answers] of [
    ["pacing", ours],
    ["a whole win", won],
  ] as const) {
    const from = `median ${round(median(answers.map(({ ms }) => ms)))} ms`;
    yield below(
      `Key to last byte, 95th percentile, ${what}`,
      slow(answers),
      " ms",
      ["Crawl", "Angband"],
      times,
      from,
    );
  }

  const usual = (answers: readonly Answer[]): number => median(answers.map(({ bytes }) => bytes));
  const sizes = byName(classics, paced.map(usual));
  const name = "Bytes for a step where nothing else moves";
  const busy = `${round(usual(ours))} in the meadow, where enemies do`;
  yield below(`${name}, classic`, await stillStep("classic", 80, 19), "", ["NetHack"], sizes, busy);
  yield below(`${name}, adventure`, await stillStep("adventure", 24, 11), "", ["NetHack"], sizes);
  if (existsSync("/proc/self/schedstat")) yield await idleCpu();
}
