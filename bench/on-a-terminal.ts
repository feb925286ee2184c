import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DIRECTIONS } from "../src/engine/geometry";
import { DIRECTION_KEYS } from "../src/playthrough/keys";
import { chooseWorld } from "../src/cli/files/world-choice";
import { advise } from "../src/bot/play";
import { Playthrough } from "../src/playthrough/playthrough";
import { hurtsMario } from "../src/ui/screen/motion/turn";
import { atMost, inTurns, median, percentile, round, type Figure } from "./figures";
import { installedClassics, MARIO, type Game } from "./games";
import { Watched, type Answer } from "./terminal";

const STARTS = 41;
const STEPS = 200;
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

const listed = (games: readonly Game[], values: readonly number[], unit: string): string =>
  games.map(({ name }, index) => `${name} ${round(values[index] ?? NaN)}${unit}`).join(", ");

async function firstScreen(classics: readonly Game[]): Promise<Figure> {
  const start = (game: Game) => () => using(game, (watched) => watched.shows(game.firstScreen));
  const bareNode = (): Promise<number> => new Watched(process.execPath, ["-e", "0"]).exited;
  const [node = NaN, mario = NaN] = await inTurns(STARTS, [bareNode, start(MARIO)]);
  return atMost("First screen, over `node -e 0`", mario / node, 2, "x", {
    from: `${round(mario)} ms, ${round(node)} ms`,
    others: listed(classics, await inTurns(5, classics.map(start)), " ms"),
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
    const before = spent();
    await sleep(IDLE_MS);
    return atMost("CPU in 3 idle seconds", spent() - before, 1, " ms");
  });
}

export async function* onATerminal(): AsyncGenerator<Figure> {
  const classics = installedClassics();
  yield await firstScreen(classics);

  const paced: Answer[][] = [];
  for (const game of [MARIO, ...classics]) paced.push(await pace(game));
  const all = [...paced, await win()];
  const bytes = all.map((answers) => median(answers.map((answer) => answer.bytes)));
  const ms = all.map((answers) =>
    percentile(
      answers.map((answer) => answer.ms),
      0.95,
    ),
  );
  for (const [name, values, target, unit] of [
    ["Bytes per step, median", bytes, 300, ""],
    ["Key to last byte, 95th percentile", ms, 5, " ms"],
  ] as const) {
    const others = listed(classics, values.slice(1), unit);
    yield atMost(`${name}, pacing`, values[0] ?? NaN, target, unit, { others });
    yield atMost(`${name}, a whole win`, values.at(-1) ?? NaN, target, unit);
  }
  if (existsSync("/proc/self/schedstat")) yield await idleCpu();
}
