import { readFileSync } from "node:fs";

/** The example of the manual's page on quest files. */
export const SMALL_QUEST = /```toml\n([^]*?)```/.exec(
  readFileSync("docs/quest-files.md", "utf8"),
)[1];
