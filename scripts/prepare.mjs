// Makes a fresh clone or a git install runnable. All output goes to stderr: stdout is the game's.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath, URL } from "node:url";

const root = new URL("..", import.meta.url);
if (!existsSync(new URL("node_modules/esbuild", root))) {
  // The flags undo what an outer npm or npx hands down through the environment.
  execSync("npm ci --ignore-scripts --include=dev --global=false --prefix . --no-audit --no-fund", {
    cwd: fileURLToPath(root),
    stdio: ["ignore", 2, 2],
  });
}
await import("./build.mjs");
