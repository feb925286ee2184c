import { dirname } from "node:path";
import type { WorldChoice } from "../../app/catalog";
import {
  checkNames,
  DEFAULT_SEED,
  parseScript,
  type Script,
} from "../../playthrough/script/parse-script";
import { OWN_WORLD, sourceOfText } from "../../playthrough/world-text";
import { worldsOf, type WorldFactory } from "../../playthrough/worlds";
import { inFile, InputError, type Fault } from "../../support/input-error";
import { EVENT_TYPES } from "../../ui/wording/events/messages";
import { chooseWorld, isGeneratedPuzzle } from "./world-choice";

/** A script with the world that it plays on. */
export interface ScriptFile extends ReturnType<WorldFactory> {
  readonly path: string;
  readonly script: Script;
  /** The world's name, as `--map` would take it in the current folder. */
  readonly map: string;
}

export function readScript(path: string, text: string): ScriptFile {
  return inFile(path, () => {
    const script = parseScript(text);
    const world = worldOf(script, path);
    checkNames(script, { content: world.plan.content, eventTypes: EVENT_TYPES });
    return { path, script, ...world };
  });
}

type ScriptWorld = Pick<ScriptFile, "map" | "source" | "plan">;

function worldOf(script: Script, path: string): ScriptWorld {
  const opened = tryWorld(script, path);
  if (opened instanceof InputError) throw new InputError(faultOf(script, path, opened), path);
  return opened;
}

/** Finds the line to blame, by giving the world the script's settings one after another. */
function faultOf(script: Script, path: string, error: InputError): Fault {
  const { world, settingLines, setup } = script;
  let trial: Script = { ...script, seed: DEFAULT_SEED, setup: {} };
  // A generated puzzle is sound, and takes seconds to make.
  const alone = isGeneratedPuzzle(script.map, dirname(path)) ? undefined : tryWorld(trial, path);
  if (alone instanceof InputError) {
    if (!world) return { message: alone.message, line: settingLines.get("map") };
    const { message, line = 1 } = alone.fault;
    return { message, line: world.lines[line - 1] ?? world.lines.at(-1) };
  }
  for (const name of ["hero", "rank", "level"] as const) {
    if (setup[name] === undefined) continue;
    trial = { ...trial, setup: { ...trial.setup, [name]: setup[name] } };
    const opened = tryWorld(trial, path);
    if (opened instanceof InputError)
      return { message: opened.fault.message, line: settingLines.get(name) };
  }
  return { message: error.fault.message, line: settingLines.get("seed") };
}

function tryWorld(script: Script, path: string): ScriptWorld | InputError {
  try {
    const choice = choiceOf(script, path);
    return { map: choice.path ?? choice.name, ...choice.forSeed(script.seed) };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function choiceOf({ map, world, setup }: Script, path: string): WorldChoice {
  // A script written on Windows must run elsewhere too, and "/" works on both.
  if (!world) return chooseWorld(map.replaceAll("\\", "/"), dirname(path), setup);
  return { name: OWN_WORLD, forSeed: worldsOf(sourceOfText(world.text), setup, "this", path) };
}
