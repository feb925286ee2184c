import { Random } from "../../../engine/random";
import type { WorldPlan } from "../../../game/content/plan";
import { Status } from "../../../game/status";
import { LIMITS } from "../../../support/limits";
import { quote } from "../../../support/user-text";
import { checkParsedWorld, type CheckResult } from "../../checker/check-world";
import { tileLocator } from "../../reading/grid";
import {
  checkInSteps,
  SAMPLE_SEEDS,
  type Reading,
  type RunProblem,
} from "../../levels/check-steps";
import { readLeniently, type WorldSource } from "../../world-file";
import { needsPit } from "../rooms/cast";
import { Journey } from "../road/journey";
import type { Layout } from "../rooms/layout";
import type { Quest } from "../file/quest-file";
import { sceneSource } from "../scene-source";
import { readQuestLeniently } from "../file/read-quest";
import { checkSupply, everyStop } from "./room-supply";
import { settingsOf } from "../file/room-tables";
import { difficultyOf, fillLayout, layoutsFor, type RoomStop } from "../rooms/rooms";
import { tour } from "../tour";

/** This test has to play the room. Games are in a higher layer, so the caller passes it in. */
type StartTest = (plan: WorldPlan) => boolean;

/**
 * Checks a quest in three steps, and stops after the first that finds an error: the file's form, its
 * supply and each layout with each of its goals, and the rooms on the roads of a few seeds.
 */
export function checkQuest(text: string, startsSafely: StartTest): CheckResult {
  const read = (): Reading<Quest> => {
    const { quest, faults } = readQuestLeniently(text);
    return { file: quest, faults };
  };
  return checkInSteps(read, [
    (quest) => checkParts(quest, startsSafely),
    (quest) => checkSampleRooms(quest, startsSafely),
  ]);
}

/** Each layout is tried once, at the most crowded stop that can have it. */
function* checkParts(quest: Quest, startsSafely: StartTest): Generator<RunProblem> {
  yield* checkSupply(quest);
  const crowdAt = (stop: RoomStop): number => difficultyOf(stop, quest).enemies;
  const tried = new Set<Layout>();
  for (const stop of everyStop(quest).sort((a, b) => crowdAt(b) - crowdAt(a))) {
    for (const layout of layoutsFor(stop, quest)) {
      if (!tried.has(layout)) yield* checkLayout(layout, stop, startsSafely);
      tried.add(layout);
    }
  }
}

function* checkLayout(
  layout: Layout,
  stop: RoomStop,
  startsSafely: StartTest,
): Generator<RunProblem> {
  const { piece, goal, quest, enemies, posts } = layout;
  const map = ["piece", quest.piece.indexOf(piece), "map"];
  const placeOf = tileLocator(piece.map, map);
  const subject = `the piece ${quote(piece.name)} with the goal ${goal}`;
  const error = (message: string, where: RunProblem["where"] = map): RunProblem => ({
    severity: "error",
    where,
    message: `${subject}: ${message}`,
  });

  const { fewer, waves } = settingsOf(goal, quest);
  const starters = Math.min(difficultyOf(stop, quest).enemies - fewer, LIMITS.roomEnemies);
  const needed = waves.reduce((sum, size) => sum + size, Math.max(0, starters - enemies.length));
  const free = layout.safeTiles.length;
  if (posts.length > 0 && free < needed)
    yield error(`its groups need ${needed} tiles that are safe to start on, and it has ${free}`);
  if (enemies.filter(({ wave }) => !wave).length > LIMITS.roomEnemies)
    yield error(`it starts with more than the limit of ${LIMITS.roomEnemies} enemies`);
  for (const { kind, tile = layout.start } of goal === "clear" ? enemies : []) {
    const hasAnswer = layout.hasPit && !kind.prototype.hasCapability(Status.Flying);
    if (!needsPit(kind) || hasAnswer) continue;
    const message = `no stomp defeats this ${kind.id}, and there is no pit to shove it into`;
    yield { ...error(message, placeOf(tile)), severity: "warning" };
  }

  const request = { ...stop, number: 0, traits: 0, haste: 0, played: [], beside: [] };
  const room = fillLayout(layout, request, new Random(piece.name, goal));
  const journey = new Journey(quest, "", {});
  journey.number = journey.stages.find(({ place }) => place === stop.place)?.first ?? 1;
  const source = sceneSource(journey, room.build());
  for (const { severity, message } of problemsIn(source, startsSafely))
    yield { ...error(message), severity };
}

/** Some faults show only when groups, traits and ranks come together. Each is told for one seed. */
function* checkSampleRooms(quest: Quest, startsSafely: StartTest): Generator<RunProblem> {
  const failed = new Set<string>();
  for (let index = 0; index < Math.max(SAMPLE_SEEDS, quest.rank.length); index++) {
    const [seed, rank] = [String(index + 1), 1 + (index % quest.rank.length)];
    for (const { room, sourceWith, journey } of tour(quest, seed, { rank })) {
      const { name, goal } = room.summary;
      const problems = failed.has(name) ? [] : problemsIn(sourceWith([]), startsSafely);
      const error = problems.find(({ severity }) => severity === "error");
      if (!error) continue;
      failed.add(name);
      const where = ["piece", quest.piece.findIndex((piece) => piece.name === name), "map"];
      const game = `stop ${journey.number} of seed ${seed}${rank > 1 ? ` at rank ${rank}` : ""}`;
      const message = `the piece ${quote(name)} with the goal ${goal}, at ${game}: ${error.message}`;
      yield { severity: "error", where, message };
    }
  }
}

function problemsIn(source: WorldSource, startsSafely: StartTest): Omit<RunProblem, "where">[] {
  const world = readLeniently(source);
  const { errors, warnings } = checkParsedWorld(world);
  if (errors.length > 0) return errors.map(({ message }) => ({ severity: "error", message }));
  const messages = warnings.map(({ message }) => message);
  if (!startsSafely(world.plan)) messages.push("Mario is marked or hurt at the start");
  return messages.map((message) => ({ severity: "warning", message }));
}
