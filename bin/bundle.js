const fs = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");

const FOLDER = join(__dirname, "../dist");
/** The cache lies beside the bundle, so it has the same protection and an uninstall removes it. */
const CACHE = join(FOLDER, "start.cache");
const CHECKSUM_BYTES = 4;
const WRITABLE_BY_OTHERS = 0o022;

/** Node's flags can change what bytecode means. Nodes 21 to 22.1 have no crc32. */
const MAY_USE_CACHE = process.execArgv.length === 0 && !process.env.NODE_OPTIONS && Boolean(crc32);

/** Runs the built game, and keeps a cache of its bytecode, which takes a third off the start. */
class Bundle {
  static PATH = join(FOLDER, "mario-cli.js");

  #source = fs.readFileSync(Bundle.PATH);

  /**
   * Finds out by putting a placeholder where the cache goes. Asking is not enough, because
   * fs.access ignores the permissions of Windows.
   */
  static canWriteCache() {
    if (!MAY_USE_CACHE) return false;
    try {
      replaceCache("no bytecode yet");
      return isCacheTrusted();
    } catch {
      return false;
    }
  }

  compile(cachedData) {
    return new Script(this.#source.toString("latin1"), { filename: Bundle.PATH, cachedData });
  }

  run(script) {
    script.runInThisContext()(require, Bundle.PATH);
  }

  /** Returns the bytecode only if it is whole, and this very Node made it from this very bundle. */
  readCache() {
    try {
      if (!MAY_USE_CACHE || !isCacheTrusted()) return undefined;
      const cache = fs.readFileSync(CACHE);
      const bytecode = cache.subarray(CHECKSUM_BYTES);
      const isValid = this.#checksum(bytecode).equals(cache.subarray(0, CHECKSUM_BYTES));
      return isValid ? bytecode : undefined;
    } catch {
      return undefined;
    }
  }

  writeCache(bytecode) {
    replaceCache(Buffer.concat([this.#checksum(bytecode), bytecode]));
  }

  /**
   * V8 does not check enough: Node 20 takes damaged bytecode, that of another Node 20, and that of
   * any source of the same length, and then crashes.
   */
  #checksum(bytecode) {
    const { execPath, versions, platform, arch } = process;
    const { size, mtimeMs } = fs.statSync(execPath);
    const node = JSON.stringify([execPath, size, mtimeMs, versions, platform, arch, Bundle.PATH]);
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32BE(crc32(bytecode, crc32(this.#source, crc32(node))));
    return checksum;
  }
}

/** A rename replaces the file in one step, so another start never reads half of it. */
function replaceCache(content) {
  const draft = `${CACHE}.${process.pid}`;
  try {
    fs.writeFileSync(draft, content, { flag: "wx", mode: 0o644 });
    fs.renameSync(draft, CACHE);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Bytecode is code, so nobody may have written it who could not have changed the game anyway. */
function isCacheTrusted() {
  const cache = fs.statSync(CACHE);
  const bundle = fs.statSync(Bundle.PATH);
  const hasTrustedOwner = cache.uid === bundle.uid || cache.uid === process.getuid();
  return hasTrustedOwner && (cache.mode & ~bundle.mode & WRITABLE_BY_OTHERS) === 0;
}

module.exports = { Bundle };
