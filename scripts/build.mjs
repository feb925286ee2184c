import * as esbuild from "esbuild";
import { isAscii } from "node:buffer";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOCK } from "./build-lock.mjs";
import { entryFor, RECORD, ROOT } from "./build-record.cjs";
import { LOCKFILES } from "./dependencies.mjs";
import { bundledTexts, MAP_FILES } from "./bundled-texts.mjs";
import { licencesOf } from "./licences.mjs";

const BUNDLE = "dist/mario-cli.js";
const LIBRARY = "dist/library.js";
const TYPES = "dist/library.d.ts";
const LICENCES = "dist/LICENSES.txt";
/** Not an editor's own files, such as .#main.ts. */
const CODE = /[\\/][^.\\/][^\\/]*\.(ts|[cm]js|json)$/;

const SHARED = {
  absWorkingDir: ROOT,
  write: false,
  bundle: true,
  target: "node20.19",
  // Names are kept, so that a crash's stack can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  metafile: true,
  logLevel: "warning",
};

const COMMAND = {
  ...SHARED,
  entryPoints: ["src/cli/main.ts"],
  outfile: BUNDLE,
  platform: "node",
  format: "cjs",
  // The bundle is one function, which bin/bundle.js calls.
  banner: { js: "(function (require, __filename) {" },
  footer: { js: "})" },
  define: { "import.meta.filename": "__filename" },
  supported: { "dynamic-import": false },
  // It starts helper scripts from its own folder, so it cannot be bundled.
  external: ["readline-sync"],
};

/** For no platform, so that the build fails if anything in it imports a module of Node's. */
const library = () => ({
  ...SHARED,
  entryPoints: ["src/library/main.ts"],
  outfile: LIBRARY,
  platform: "neutral",
  mainFields: ["module", "main"],
  format: "esm",
  define: { BUNDLED: JSON.stringify(bundledTexts()) },
});

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`);

function sources() {
  const code = ["src", "scripts"].flatMap(filesIn).filter((file) => CODE.test(file));
  const lockfiles = LOCKFILES.filter((file) => existsSync(join(ROOT, file)));
  return [...code, ...MAP_FILES, "package.json", "tsconfig.json", ...lockfiles];
}

/** In one step, because another process may be starting the game. */
function replace(file, content) {
  const draft = join(ROOT, LOCK, "draft");
  writeFileSync(draft, content);
  renameSync(draft, join(ROOT, file));
}

/** The caller holds the lock. */
export async function build() {
  // Noted first, so that a file which is edited during the build counts as changed.
  const record = sources().map(entryFor);
  const builds = await Promise.all([esbuild.build(COMMAND), esbuild.build(library())]);
  const [command, module] = builds.map(({ outputFiles }) => outputFiles[0].contents);
  const inputs = builds
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap((output) => Object.keys(output.inputs));
  const made = {
    [BUNDLE]: command,
    [LIBRARY]: module,
    [TYPES]: readFileSync(join(ROOT, "src/api.ts")),
    [LICENCES]: licencesOf(inputs, ROOT),
  };
  if (!isAscii(command)) {
    throw new Error(
      "The bundle is read as ASCII, which is faster: escape what a regex holds beyond it.",
    );
  }

  // What another commit's build left here would pass for current when that commit is back.
  for (const name of readdirSync(join(ROOT, "dist"))) {
    const file = `dist/${name}`;
    if (!(file in made) && file !== LOCK)
      rmSync(join(ROOT, file), { recursive: true, force: true });
  }
  for (const [file, content] of Object.entries(made)) replace(file, content);
  replace(RECORD, JSON.stringify([...record, ...Object.keys(made).map(entryFor)]));
}
