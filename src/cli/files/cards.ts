import type { WorldPlan } from "../../game/content/plan";
import { puzzleVersion } from "../../playthrough/scores/puzzles";
import type { BundledWorld } from "../../ui/home/menu-host";
import { readRun } from "../../worlds/runs/read-run";
import type { Run } from "../../worlds/runs/run-file";
import { readWorld } from "../../worlds/world-file";
import { MAPS, PUZZLES, RUNS } from "./bundled";
import { ADVENTURE, RANDOM, readWorldSource } from "./world-choice";

/** A file is read only when more than its name is asked for. */
function cardsOf(shelf: typeof MAPS): BundledWorld[] {
  return shelf.names().map((map) => {
    let plan: WorldPlan | undefined;
    const read = (): WorldPlan => (plan ??= readWorld(readWorldSource(shelf.pathOf(map))));
    return {
      map,
      get name() {
        return read().name;
      },
      get description() {
        return read().description;
      },
      get par() {
        return read().par;
      },
      get version() {
        return puzzleVersion(readWorldSource(shelf.pathOf(map)).text);
      },
    };
  });
}

export const readAdventure = (): Run => readRun(readWorldSource(RUNS.pathOf(ADVENTURE)).text);

export const puzzleCards = (): BundledWorld[] => cardsOf(PUZZLES);

export const worldCards = (): BundledWorld[] => [
  ...cardsOf(MAPS),
  { map: RANDOM, name: "Random", description: "A new world for every seed." },
];
