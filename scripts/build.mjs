import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { isAscii } from "node:buffer";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { licencesOf } from "./licences.mjs";

const root = join(import.meta.dirname, "..");
const bundle = join(root, "dist/mario-cli.js");

// V8 tells stale bytecode only by the source's length, so none may outlive its bundle.
rmSync(join(root, "dist"), { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["src/cli/main.ts"],
  outfile: bundle,
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20.19",
  // The bundle is one function, which bin/mario-cli.js calls.
  banner: { js: "(function (require, __filename) {" },
  footer: { js: "})" },
  define: { "import.meta.filename": "__filename" },
  supported: { "dynamic-import": false },
  // Names are kept, so that a crash's stack can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // It starts helper scripts from its own folder, so it cannot be bundled.
  external: ["readline-sync"],
  metafile: true,
  logLevel: "warning",
});
if (!isAscii(readFileSync(bundle))) {
  throw new Error(
    "The bundle is read as ASCII, which is faster: escape what a regex holds beyond it.",
  );
}

const { inputs } = metafile.outputs["dist/mario-cli.js"];
writeFileSync(join(root, "dist/LICENSES.txt"), licencesOf(Object.keys(inputs), root));

execFileSync(process.execPath, ["scripts/warm-up.mjs", "--seed", "1", "--no-save"], {
  cwd: root,
  input: "2q",
  stdio: ["pipe", "ignore", "inherit"],
  // A home that does not exist, so that the builder's own settings play no part.
  env: { ...process.env, MARIO_CLI_HOME: "dist/nowhere", TERM: "xterm-256color" },
});
