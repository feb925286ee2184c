import * as esbuild from "esbuild";
import { isAscii } from "node:buffer";
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOCK } from "./build-lock.mjs";
import { entryFor, RECORD, ROOT } from "./build-record.cjs";
import { LOCKFILES } from "./dependencies.mjs";
import { licencesOf } from "./licences.mjs";

const BUNDLE = "dist/mario-cli.js";
const LICENCES = "dist/LICENSES.txt";
/** Not an editor's own files, such as .#main.ts. */
const CODE = /[\\/][^.\\/][^\\/]*\.(ts|[cm]js|json)$/;

const OPTIONS = {
  absWorkingDir: ROOT,
  entryPoints: ["src/cli/main.ts"],
  outfile: BUNDLE,
  write: false,
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20.19",
  // The bundle is one function, which bin/bundle.js calls.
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
};

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`);

function sources() {
  const code = ["src", "scripts"].flatMap(filesIn).filter((file) => CODE.test(file));
  const lockfiles = LOCKFILES.filter((file) => existsSync(join(ROOT, file)));
  return [...code, "package.json", "tsconfig.json", ...lockfiles];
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
  const { metafile, outputFiles } = await esbuild.build(OPTIONS);
  const [{ contents }] = outputFiles;
  if (!isAscii(contents)) {
    throw new Error(
      "The bundle is read as ASCII, which is faster: escape what a regex holds beyond it.",
    );
  }

  // What another commit's build left here would pass for current when that commit is back.
  for (const name of readdirSync(join(ROOT, "dist"))) {
    const file = `dist/${name}`;
    if (![BUNDLE, LICENCES, LOCK].includes(file))
      rmSync(join(ROOT, file), { recursive: true, force: true });
  }
  replace(BUNDLE, contents);
  replace(LICENCES, licencesOf(Object.keys(metafile.outputs[BUNDLE].inputs), ROOT));
  replace(RECORD, JSON.stringify([...record, entryFor(BUNDLE), entryFor(LICENCES)]));
}
