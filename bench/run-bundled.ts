import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { ENV, TEMP_FOLDER } from "./installed-game";

/** Runs a module bundled as the game is, because tsx's output runs slower, and returns the JSON that it prints. */
export function runBundled(entry: string, ...args: readonly string[]): unknown {
  const outfile = join(TEMP_FOLDER, "package/dist", `${basename(entry, ".ts")}.cjs`);
  const define = { "import.meta.filename": "__filename" };
  buildSync({ entryPoints: [entry], outfile, bundle: true, platform: "node", define });
  return JSON.parse(
    execFileSync(process.execPath, [outfile, ...args], { env: ENV, encoding: "utf8" }),
  );
}
