// The build records what it read and made, so that a clone can tell when dist/ is out of date.
// Every start in a clone loads this file, so it is CommonJS, which loads faster.
const { readdirSync, readFileSync, statSync } = require("node:fs");
const { join } = require("node:path");

const ROOT = join(__dirname, "..");
const RECORD = "dist/built-from.json";
/** Editors leave files such as .main.ts.swp, #main.ts# and main.ts~, which the build never reads. */
const EDITOR_FILE = /^[.#]|~$/;

function namesIn(folder) {
  return readdirSync(join(ROOT, folder))
    .filter((name) => !EDITOR_FILE.test(name))
    .sort();
}

/** A folder's content is its list of names, so adding or removing a file changes its hash. */
function hashOf(path, stats) {
  const content = stats.isDirectory() ? namesIn(path).join("/") : readFileSync(join(ROOT, path));
  return require("node:crypto").createHash("sha256").update(content).digest("base64");
}

/** Returns the record's entries for a file, or for a folder and all that it holds. */
function entriesFor(path) {
  const stats = statSync(join(ROOT, path));
  const entry = { path, size: stats.size, mtimeMs: stats.mtimeMs, hash: hashOf(path, stats) };
  const names = stats.isDirectory() ? namesIn(path) : [];
  return [entry, ...names.flatMap((name) => entriesFor(`${path}/${name}`))];
}

/** As in git, a path is read only if its size or time is new. A copied clone needs no new build. */
function isUnchanged({ path, size, mtimeMs, hash }) {
  const stats = statSync(`${ROOT}/${path}`);
  return (stats.size === size && stats.mtimeMs === mtimeMs) || hashOf(path, stats) === hash;
}

function isCurrent() {
  try {
    return JSON.parse(readFileSync(join(ROOT, RECORD), "utf8")).every(isUnchanged);
  } catch {
    // The record, or a path that it names, is gone.
    return false;
  }
}

module.exports = { ROOT, RECORD, entriesFor, isCurrent };
