import { dirname } from "node:path";
import type { WorldChoice } from "../../app/catalog";
import { checkNames, parseScript, type Script } from "../../playthrough/script/parse-script";
import { OWN_WORLD, sourceOfText } from "../../playthrough/world-text";
import { worldsOf, type WorldFactory } from "../../playthrough/worlds";
import { inFile, InputError } from "../../support/input-error";
import { EVENT_TYPES } from "../../ui/wording/events/messages";
import { chooseWorld } from "./world-choice";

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

function worldOf(script: Script, path: string): Pick<ScriptFile, "map" | "source" | "plan"> {
  const { map, world, seed } = script;
  try {
    const choice = choiceOf(script, path);
    return { map: choice.path ?? choice.name, ...choice.forSeed(seed) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!world) throw new InputError({ message: error.message, line: map.line }, path);
    const { message, line = 1 } = error.fault;
    throw new InputError({ message, line: world.lines[line - 1] ?? world.lines.at(-1) }, path);
  }
}

function choiceOf({ map, world, setup }: Script, path: string): WorldChoice {
  // A script written on Windows must run elsewhere too, and "/" works on both.
  if (!world) return chooseWorld(map.name.replaceAll("\\", "/"), dirname(path), setup);
  return { name: OWN_WORLD, forSeed: worldsOf(sourceOfText(world.text), setup, "this", path) };
}
