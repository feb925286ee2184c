// `npm run bench` measures the usual parts; `npm run bench -- pipes` only the parts named.
// With `--against DIR`, the figures are also given as ratios to the build in that folder.
import { cpus } from "node:os";
import { unknown } from "../src/support/user-text";
import { table } from "../src/ui/wording/table";
import { measureBigWorlds } from "./big-worlds";
import { THEIRS } from "./comparison";
import { fail, OPTIONS } from "./options";
import { measureKeys } from "./keys";
import { measureLibrary } from "./library";
import { measurePuzzles } from "./puzzles";
import { measureSaves } from "./saves";
import { measureTerminal } from "./terminal";
import { measureBalance } from "./run/balance";
import { measureQuestFeel, measureQuestWins } from "./run/quest-balance";
import { measureBadges, measureLevels, measureQuestRooms } from "./run/trials";
import { measureAdventure, measureSearch } from "./adventure";
import { measureThreads, measurePipes } from "./pipes";

const PARTS = {
  terminal: measureTerminal,
  keys: measureKeys,
  pipes: measurePipes,
  library: measureLibrary,
  threads: measureThreads,
  big: measureBigWorlds,
  adventure: measureAdventure,
  search: measureSearch,
  saves: measureSaves,
};
/** These take long, and run only when they are named. */
const LONG_PARTS = {
  puzzles: measurePuzzles,
  balance: measureBalance,
  badges: measureBadges,
  levels: measureLevels,
  "quest-rooms": measureQuestRooms,
  "quest-feel": measureQuestFeel,
  "quest-wins": measureQuestWins,
};
const ALL = { ...PARTS, ...LONG_PARTS };

const wanted = OPTIONS.parts.length > 0 ? OPTIONS.parts : Object.keys(PARTS);
const unknownPart = wanted.find((part) => !Object.hasOwn(ALL, part));
if (unknownPart !== undefined) fail(unknown("part", unknownPart, Object.keys(ALL)));

const rows = [
  ["Figure", "Measured", THEIRS ? "As fast as the other build" : "", "Target", "Holds", "Others"],
];
for (const [part, measure] of Object.entries(ALL)) {
  if (!wanted.includes(part)) continue;
  console.error(`Measuring: ${part}`);
  try {
    for await (const { name, measured, against = "", target, holds, others = "" } of measure()) {
      const verdict = holds === undefined ? "?" : holds ? "yes" : "NO";
      rows.push([name, measured, against, target, target && verdict, others]);
    }
  } catch (error) {
    // The other parts have taken minutes, so their figures are still printed.
    console.error(`The part ${part} has failed:`, error);
    process.exitCode = 1;
  }
}
console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model ?? "?"}`,
);
console.log(table(rows).join("\n"));
