// `npm run bench` measures all; `npm run bench -- pipes` only the parts named.
import { cpus } from "node:os";
import { table } from "../src/ui/wording/table";
import { onATerminal } from "./on-a-terminal";
import { inTheAdventure } from "./tactics";
import { onThreads, throughPipes } from "./through-pipes";

const PARTS = {
  terminal: onATerminal,
  pipes: throughPipes,
  threads: onThreads,
  adventure: inTheAdventure,
};
const wanted = process.argv.slice(2);

const rows = [["Figure", "Measured", "Target", "Holds", "Others"]];
for (const [part, measure] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(part)) continue;
  console.error(`Measuring: ${part}`);
  for await (const { name, measured, target, holds, others = "" } of measure()) {
    rows.push([name, measured, target, holds ? "yes" : "NO", others]);
  }
}
console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model ?? "?"}`,
);
console.log(table(rows).join("\n"));
