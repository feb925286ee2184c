// What dist/ was built from. CommonJS and frugal, because every start in a clone reads it.
const { readFileSync, statSync } = require("node:fs");
const { join } = require("node:path");

const ROOT = join(__dirname, "..");
const RECORD = "dist/built-from.json";

function hashOf(path) {
  return require("node:crypto").createHash("sha256").update(readFileSync(path)).digest("base64");
}

/** The record's entry for a file, by its path from the root. */
function entryFor(file) {
  const path = join(ROOT, file);
  const { size, mtimeMs } = statSync(path);
  return { file, size, mtimeMs, hash: hashOf(path) };
}

/** As in git, only a file with a new time is read. A copied clone has new times and the same text. */
function isUnchanged({ file, size, mtimeMs, hash }) {
  const path = `${ROOT}/${file}`;
  const now = statSync(path);
  return now.size === size && (now.mtimeMs === mtimeMs || hashOf(path) === hash);
}

function isCurrent() {
  try {
    return JSON.parse(readFileSync(join(ROOT, RECORD), "utf8")).every(isUnchanged);
  } catch {
    // The record, or a file that it names, is gone.
    return false;
  }
}

module.exports = { ROOT, RECORD, entryFor, isCurrent };
