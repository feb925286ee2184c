// This script writes the manual's tables of kinds, numbers, events and intents from the code.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { withCurrentTables } from "./tables/pages";

for (const name of readdirSync("docs").filter((file) => file.endsWith(".md"))) {
  const path = `docs/${name}`;
  const page = readFileSync(path, "utf8");
  const current = await withCurrentTables(page);
  if (current === page) continue;
  writeFileSync(path, current);
  console.log(`Updated ${path}`);
}
