// This script writes the manual's tables of kinds, numbers, events and intents from the code, and
// the library's lists of the last two.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { API_FILE, withCurrentLists } from "./tables/api-lists";
import { withCurrentTables } from "./tables/pages";

writeFileSync(API_FILE, withCurrentLists(readFileSync(API_FILE, "utf8")));

for (const name of readdirSync("docs").filter((file) => file.endsWith(".md"))) {
  const path = `docs/${name}`;
  const page = readFileSync(path, "utf8");
  const current = await withCurrentTables(page);
  if (current === page) continue;
  writeFileSync(path, current);
  console.log(`Updated ${path}`);
}
