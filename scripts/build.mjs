import { build } from "esbuild";
import { fileURLToPath, URL } from "node:url";

await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/mario-cli.cjs",
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20.19",
  // It starts helper scripts from its own folder, so it cannot be bundled.
  external: ["readline-sync"],
  define: { "import.meta.filename": "__filename" },
  logLevel: "warning",
});
