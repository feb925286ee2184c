// `npm run bench` measures the usual parts; `npm run bench -- pipes` only the parts named.
import { cpus } from "node:os";
import { unknown } from "../src/support/user-text";
import { table } from "../src/ui/wording/table";
import { inBigWorlds } from "./big-worlds";
import { inTheLibrary } from "./library";
import { onATerminal } from "./on-a-terminal";
import { balanceOfTheRun } from "./run/balance";
import { badgesOfTheRun, levelsOfTheRun } from "./run/trials";
import { inTheAdventure } from "./tactics";
import { onThreads, throughPipes } from "./through-pipes";

const PARTS = {
  terminal: onATerminal,
  pipes: throughPipes,
  library: inTheLibrary,
  threads: onThreads,
  big: inBigWorlds,
  adventure: inTheAdventure,
};
/** These take long, and run only when they are named. */
const LONG_PARTS = { balance: balanceOfTheRun, badges: badgesOfTheRun, levels: levelsOfTheRun };
const ALL = { ...PARTS, ...LONG_PARTS };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const stranger = wanted.find((part) => !Object.hasOwn(ALL, part));
if (stranger !== undefined) {
  console.error(unknown("part", stranger, Object.keys(ALL)));
  process.exit(2);
}

const rows = [["Figure", "Measured", "Target", "Holds", "Others"]];
for (const [part, measure] of Object.entries(ALL)) {
  if (!wanted.includes(part)) continue;
  console.error(`Measuring: ${part}`);
  for await (const { name, measured, target, holds, others = "" } of measure()) {
    rows.push([name, measured, target, holds === undefined ? "?" : holds ? "yes" : "NO", others]);
  }
}
console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model ?? "?"}`,
);
console.log(table(rows).join("\n"));
