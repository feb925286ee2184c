import { setTimeout as sleep } from "node:timers/promises";
import { advise } from "../src/bot/play";
import { chooseWorld } from "../src/cli/files/world-choice";
import { Playthrough } from "../src/playthrough/playthrough";
import { beside, BUILDS, pairOf } from "./comparison";
import { atMost, median, percentile, round, type Figure } from "./figures";
import { OURS, writeTempFile, type Build } from "./installed-game";
import { ENEMIES, levelOf, LEVELS, randomLevel } from "./levels";
import { READING_MS, TerminalProcess } from "./terminal-process";

/** With a shorter pause, the same key twice would count as held. */
const BETWEEN_KEYS_MS = 150;
/** The screen after a level takes no key at once. */
const AFTER_LEVEL_MS = 600;
const RUN_STEPS = 80;
/** This is how a terminal says that it draws sixel, in cells of 10 by 20 pixels. */
const SIXEL_ANSWER = "\x1b[6;20;10t\x1b[?62;4c";

/** Some keys for a new process. A number is a pause, in milliseconds. */
interface Session {
  readonly args: readonly string[];
  readonly keys: readonly (string | number)[];
  /** What the screen must show after them. */
  readonly end: string;
}

/** Follows the planner for some steps, and stops short of the game's end. */
function sessionOf(model: Playthrough, args: readonly string[]): Session {
  const keys: (string | number)[] = [];
  for (let next = advise(model); next; next = advise(model)) {
    const { id, key, forecast } = next.entry;
    const { pick } = model.plan;
    const after = model.copy();
    after.step(id);
    // A choice that hurts may or may not ask first.
    const isLong = model.stepsPlayed >= RUN_STEPS && !pick;
    if (isLong || after.isOver || forecast.harm > 0 || id === "reset") break;
    model.step(id);
    keys.push(...key.split(""));
    if (pick) keys.push("\r");
    else if (model.hasEnteredLevel) keys.push(AFTER_LEVEL_MS, "\r");
  }
  return { args, keys, end: model.plan.level?.name ?? `Turn ${model.view().turn} ` };
}

const levelSession = (seed: string): Session =>
  sessionOf(levelOf(seed), [
    "--map",
    writeTempFile(`level-${seed}.toml`, randomLevel(seed, ENEMIES).text),
  ]);

function runSession(map: string): Session {
  const model = new Playthrough(chooseWorld(map).forSeed("1").plan, "1");
  return sessionOf(model, ["--map", map, "--seed", "1"]);
}

async function open(args: readonly string[], build: Build, answer = ""): Promise<TerminalProcess> {
  const terminal = new TerminalProcess(process.execPath, [build.bin, ...args], build.env);
  await terminal.waitFor(/q quit/);
  await terminal.press(answer);
  await sleep(READING_MS);
  return terminal;
}

async function timeKeys(session: Session, build: Build, answer?: string): Promise<number[]> {
  const terminal = await open(session.args, build, answer);
  const times: number[] = [];
  for (const key of session.keys) {
    await sleep(typeof key === "number" ? key : BETWEEN_KEYS_MS);
    if (typeof key === "number") continue;
    // What is left of the last key's animation must not count for this one.
    await terminal.press("");
    const { bytes, ms } = await terminal.press(key);
    if (bytes > 0) times.push(ms);
  }
  await terminal.waitFor(new RegExp(session.end));
  await terminal.kill();
  return times;
}

/** The builds take turns, session by session. */
async function keyFigure(
  name: string,
  sessions: readonly Session[],
  builds: readonly Build[],
  answer?: string,
): Promise<Figure> {
  const times = builds.map((): number[] => []);
  for (const session of sessions) {
    for (const [index, build] of builds.entries())
      times[index]?.push(...(await timeKeys(session, build, answer)));
  }
  const pair = pairOf(times.map((each) => percentile(each, 0.95)));
  const detail = `median ${round(median(times[0] ?? []))} ms`;
  const figure = atMost(`${name}, 95th percentile`, pair.ours, answer ? 16 : 8, " ms", { detail });
  return beside(figure, pair, " ms");
}

/** Asks for a hint, and times the look command, which is pressed while the hint is worked out. */
async function cancelFigure(whose: string, text: string): Promise<Figure> {
  const terminal = await open(["--map", writeTempFile(`${whose}.toml`, text)], OURS);
  const times: number[] = [];
  for (let wait = 2; wait <= 20; wait += 2) {
    terminal.send("o");
    await sleep(wait);
    times.push((await terminal.press("x")).ms);
    await terminal.press("\x1b\x1b");
    await sleep(BETWEEN_KEYS_MS);
  }
  await terminal.kill();
  const detail = `median ${round(median(times))} ms`;
  const name = `A key during the ${whose}'s hint, the slowest`;
  return atMost(name, Math.max(...times), 30, " ms", { detail });
}

export async function* measureKeys(): AsyncGenerator<Figure> {
  yield await keyFigure("An adventure key", LEVELS.map(levelSession), BUILDS);
  for (const map of ["adventure", "quest"]) {
    const sessions = [runSession(map)];
    const name = `A key in the ${map === "quest" ? map : "first run"}`;
    yield await keyFigure(name, sessions, map === "quest" ? [OURS] : BUILDS);
    yield await keyFigure(`${name}, with pictures`, sessions, [OURS], SIXEL_ANSWER);
  }
  const { text } = randomLevel("1", ENEMIES);
  yield await cancelFigure("planner", text);
  // A par makes the level a puzzle, which is far too deep for the solver to finish.
  yield await cancelFigure("solver", `par = 30\n${text}`);
}
