import { InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { checkWorld, type Verdict } from "../checker/check-world";
import { stopsOn } from "./itinerary";
import { LevelMaker } from "./levels";
import { readRunLeniently } from "./read-run";

/** Enough to meet each world, and most pieces. */
const SEEDS = ["1", "2", "3", "4"];

/** A run's faults of form; or else those of the levels that a few seeds make of it. */
export function checkRun(text: string): Verdict {
  try {
    const { run, faults } = readRunLeniently(text);
    if (!run) return { errors: faults.list(), warnings: [] };
    const errors = SEEDS.flatMap((seed, index) => {
      const maker = new LevelMaker(run, seed, { rank: 1 + (index % run.rank.length) });
      return stopsOn(maker.itinerary, index % 2).flatMap((stop) =>
        checkWorld(maker.make(stop)).errors.map(({ message }) => ({
          message: `${stop.name} of seed ${seed}: ${message}`,
        })),
      );
    });
    return { errors: errors.slice(0, LIMITS.faults), warnings: [] };
  } catch (error) {
    if (error instanceof InputError) return { errors: [error.fault], warnings: [] };
    throw error;
  }
}
