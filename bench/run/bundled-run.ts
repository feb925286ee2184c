import { RUNS } from "../../src/cli/files/bundled";
import { readWorldSource } from "../../src/cli/files/world-choice";
import { ADVENTURE } from "../../src/playthrough/worlds";
import { isWearable } from "../../src/game/roles";
import { badgePoolOf } from "../../src/worlds/runs/badge-pool";
import { readRun } from "../../src/worlds/runs/read-run";
import type { Run } from "../../src/worlds/runs/run-file";

export const RUN = readRun(readWorldSource(RUNS.pathOf(ADVENTURE)).text);
export const HEROES = RUN.content.edition.heroes.map(({ name }) => name);
export const BADGES = badgePoolOf(RUN).flatMap(({ id: name, prototype }) =>
  isWearable(prototype) ? { item: name, effect: prototype.effect.name } : [],
);

/** The run was tuned only on seeds below this one. */
export const FIRST_UNTUNED_SEED = 5001;

/** Returns the run with an item at the hero's feet. */
export const runStartingOn = (item: string, run: Run = RUN): Run => ({
  ...run,
  legend: { ...run.legend, m: ["mario", item] },
});
