import { atLeast, atMost, round, type Figure } from "../figures";
import { runBundled } from "../run-bundled";
import type { Trial } from "./badge-trials";
import type { Audit } from "./level-trials";

export function* measureBadges(): Generator<Figure> {
  const trials = runBundled("bench/run/badge-trials.ts") as Trial[];
  const inPlay = trials.filter(({ cameIntoPlay }) => cameIntoPlay).length;
  yield atLeast("Badges that change some turn", inPlay, trials.length, "");
  for (const { badge, mostWins, wins, played } of trials) {
    yield atMost(`Depth 2 with ${badge}, at best`, mostWins, 90, "%", {
      detail: `${wins} of the first ${played}`,
    });
  }
}

export function* measureLevels(): Generator<Figure> {
  const names = ["Levels with no way through or no safe start", "Levels that can be farmed"];
  for (const [index, { levels, faults }] of (
    runBundled("bench/run/level-trials.ts") as Audit[]
  ).entries()) {
    yield atMost(names[index] ?? "", faults.length, 0, "", {
      detail: [`of ${round(levels)}`, ...faults.slice(0, 3)].join("; "),
    });
  }
}
