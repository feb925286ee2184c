import * as esbuild from "esbuild";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOCK } from "./build-lock.mjs";
import { pageOf, pageOptions } from "./build-page.mjs";
import { entriesFor, RECORD, ROOT } from "./build-record.cjs";
import { LOCKFILES } from "./dependencies.mjs";
import { bundledTexts } from "./bundled-texts.mjs";
import { licencesOf } from "./licences.mjs";

const BUNDLE = "dist/mario-cli.js";
const LIBRARY = "dist/library.js";
const TYPES = "dist/library.d.ts";
const PAGE = "dist/page.html";
const LICENCES = "dist/LICENSES.txt";
/** A change to any of these, or to anything in them, makes the build out of date. */
const SOURCES = ["src", "scripts", "maps", "package.json", "tsconfig.json", ...LOCKFILES];

const SHARED_OPTIONS = {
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

const COMMAND_OPTIONS = {
  ...SHARED_OPTIONS,
  entryPoints: ["src/cli/main.ts"],
  outfile: BUNDLE,
  platform: "node",
  format: "cjs",
  // The bundle is one function, which bin/bundle.js calls.
  banner: { js: "(function (require, __filename) {" },
  footer: { js: "})" },
  // Without its own address, the package `open` uses the system's xdg-open and not a copy.
  define: { "import.meta.filename": "__filename", "import.meta.url": '""' },
  supported: { "dynamic-import": false },
  // readline-sync starts scripts from its own folder, so it cannot be bundled.
  external: ["readline-sync"],
};

/** The platform is neutral, so the build fails if the library imports a module of Node's. */
const libraryOptions = () => ({
  ...SHARED_OPTIONS,
  entryPoints: ["src/library/main.ts"],
  outfile: LIBRARY,
  platform: "neutral",
  mainFields: ["module", "main"],
  format: "esm",
  define: { BUNDLED: JSON.stringify(bundledTexts()) },
});

/** A rename replaces the file in one step, because another process may be starting the game. */
function replace(file, content) {
  const draft = join(ROOT, LOCK, "draft");
  writeFileSync(draft, content);
  renameSync(draft, join(ROOT, file));
}

/** The command is read as ASCII, which is faster. esbuild escapes everything but regexes itself. */
const inAscii = (code) =>
  code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Lists the files that are in a bundle. A font counts as read, but as no part of an output. */
const inputsOf = ({ metafile }) => [
  ...Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)),
  ...Object.keys(metafile.inputs).filter((file) => file.endsWith(".woff2")),
];

/** Returns the content of each file of dist/, by its path. */
async function makeFiles() {
  const builds = await Promise.all(
    [COMMAND_OPTIONS, libraryOptions(), { ...SHARED_OPTIONS, ...pageOptions() }].map((options) =>
      esbuild.build(options),
    ),
  ).catch((error) => {
    // esbuild has already printed each fault in the source, but no failure of its own.
    throw error.errors ? new Error("the game could not be built; the lines above say why") : error;
  });
  const [command, library, page] = builds;
  return {
    [BUNDLE]: inAscii(command.outputFiles[0].text),
    [LIBRARY]: library.outputFiles[0].contents,
    [TYPES]: readFileSync(join(ROOT, "src/api.ts")),
    [PAGE]: pageOf(page, licencesOf(inputsOf(page), ROOT)),
    [LICENCES]: licencesOf(builds.flatMap(inputsOf), ROOT),
  };
}

/** The caller must hold the build lock. */
export async function build() {
  // The sources are recorded first, so that a file which is edited during the build counts as changed.
  const record = SOURCES.filter((path) => existsSync(join(ROOT, path))).flatMap(entriesFor);
  const files = await makeFiles();

  // What another commit's build left here would pass for current when that commit is back.
  for (const name of readdirSync(join(ROOT, "dist"))) {
    const file = `dist/${name}`;
    if (!(file in files) && file !== LOCK)
      rmSync(join(ROOT, file), { recursive: true, force: true });
  }
  for (const [file, content] of Object.entries(files)) replace(file, content);
  replace(RECORD, JSON.stringify([...record, ...Object.keys(files).flatMap(entriesFor)]));
}
