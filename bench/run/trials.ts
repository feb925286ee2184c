import { atLeast, atMost, round, type Figure } from "../figures";
import { runBundled } from "../run-bundled";
import type { Trial } from "./badge-trials";
import type { Audit } from "./level-trials";
import type { RoomAudit } from "./room-trials";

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

/** `QUEST_SEEDS=20 npm run bench -- quest-rooms` tries fewer seeds. */
export function* measureQuestRooms(): Generator<Figure> {
  const seeds = process.env["QUEST_SEEDS"] ?? "300";
  const audit = runBundled("bench/run/room-trials.ts", seeds) as RoomAudit;
  for (const [name, faults] of [
    ["Rooms with an error or no safe start", audit.unsound],
    ["Rooms not finished with no badge or power-up", audit.unfinished],
    ["Rooms that can be farmed", audit.farmed],
  ] as const) {
    yield atMost(name, faults.length, 0, "", {
      detail: [`of ${round(audit.rooms)}`, ...faults.slice(0, 3)].join("; "),
    });
  }
}
