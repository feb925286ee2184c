import { freshSeed } from "../../app/ids";
import type { GameSource } from "../../playthrough/game-source";
import { GRADES, mapOfGrade, type Grade } from "../../playthrough/puzzle-grades";
import { ADVENTURE, RANDOM } from "../../playthrough/worlds";
import { refuse } from "../../support/input-error";
import { readSeed } from "../../support/seed";
import { unknown } from "../../support/user-text";
import { shellOption } from "../../ui/wording/shell";
import { readQuest, isQuestText } from "../../worlds/quests/file/read-quest";
import { roomAtStop } from "../../worlds/quests/tour";
import { stopsOn } from "../../worlds/runs/itinerary";
import { LevelMaker } from "../../worlds/runs/levels";
import type { Setup } from "../../worlds/levels/setup";
import { readRun } from "../../worlds/runs/read-run";
import type { WorldSource } from "../../worlds/world-file";
import { CATALOG } from "../files/bundled";
import { chooseWorld } from "../files/world-choice";
import { readCount, readSetup, type SetupFlags } from "../flag-values";
import { makeWithProgress } from "../solving";
import { Output } from "../terminal/output";

export interface GenerateFlags extends SetupFlags {
  readonly seed?: string;
  readonly map?: string;
  readonly puzzle?: string;
  readonly level?: string;
}

const LEVEL_IS_FOR_RUNS = `--level is for a run, such as --map ${ADVENTURE}`;

export async function generate(flags: GenerateFlags): Promise<void> {
  const seed = readSeed(flags.seed ?? freshSeed());
  const map =
    flags.puzzle === undefined ? (flags.map ?? RANDOM) : mapOfGrade(readGrade(flags.puzzle));
  const setup = { ...readSetup(flags), level: undefined };
  const world = flags.puzzle ? CATALOG.choose(map, setup) : chooseWorld(map, undefined, setup);
  if (world.prepare && flags.level !== undefined) refuse(LEVEL_IS_FOR_RUNS);
  makeWithProgress(world.prepare?.(seed));
  const { source } = world.forSeed(seed);
  if (source.syntax !== "run" && !world.prepare && map.toLowerCase() !== RANDOM)
    refuse(`${map} is drawn, not generated; use ${RANDOM} or ${ADVENTURE}`);
  if (source.syntax !== "run" && flags.level !== undefined) refuse(LEVEL_IS_FOR_RUNS);

  const given = (["puzzle", "map", "level", "hero", "rank"] as const).flatMap((flag) => {
    const value = flags[flag];
    return value === undefined ? [] : ` ${shellOption(`--${flag}`, value)}`;
  });
  const { text } = source.syntax === "run" ? levelOf(source, seed, flags.level ?? "1") : source;
  await new Output(process.stdout).print([
    `# mario-cli generate ${shellOption("--seed", seed)}${given.join("")}`,
    text.trimEnd(),
  ]);
}

function readGrade(typed: string): Grade {
  const grade = GRADES.find((known) => known === typed.trim().toLowerCase());
  return grade ?? refuse(unknown("grade", typed, GRADES));
}

/** Makes the level that a player reaches by always taking the first exit, or by a quest's head start. */
function levelOf(source: GameSource & Setup, seed: string, number: string): WorldSource {
  if (isQuestText(source.text)) {
    const quest = readQuest(source.text);
    const stops = quest.place.reduce((sum, place) => sum + place.stops + 1, 0);
    return roomAtStop(quest, seed, { ...source, level: readCount("--level", number, stops) });
  }
  const maker = new LevelMaker(readRun(source.text), seed, source);
  const levels = stopsOn(maker.itinerary, 0).filter(({ level }) => level);
  return maker.make(
    levels[readCount("--level", number, levels.length) - 1] ?? refuse("there is no such level"),
  );
}
