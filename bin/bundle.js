const fs = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");

const FOLDER = join(__dirname, "../dist");
/** Beside the bundle, so it needs no home, is guarded as the code is, and is uninstalled with it. */
const CACHE = join(FOLDER, "start.cache");
const SEAL_BYTES = 4;
const WRITABLE_BY_OTHERS = 0o022;

/** Node's flags can change what bytecode means. Nodes 21 to 22.1 have no crc32. */
const MAY_USE_CACHE = process.execArgv.length === 0 && !process.env.NODE_OPTIONS && Boolean(crc32);

/** The built game, and the cache of its bytecode, which takes a third off the start. */
class Bundle {
  static PATH = join(FOLDER, "mario-cli.js");

  #source = fs.readFileSync(Bundle.PATH);

  static canCache() {
    try {
      fs.accessSync(FOLDER, fs.constants.W_OK);
      return MAY_USE_CACHE;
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

  /** Nothing, unless this very Node made the cache from this very bundle and it is whole. */
  cachedBytecode() {
    if (!MAY_USE_CACHE) return undefined;
    try {
      if (!isAsSafeAsTheBundle(fs.statSync(CACHE))) return undefined;
      const cache = fs.readFileSync(CACHE);
      const bytecode = cache.subarray(SEAL_BYTES);
      return this.#seal(bytecode).equals(cache.subarray(0, SEAL_BYTES)) ? bytecode : undefined;
    } catch {
      return undefined;
    }
  }

  cache(bytecode) {
    const draft = `${CACHE}.${process.pid}`;
    try {
      const sealed = Buffer.concat([this.#seal(bytecode), bytecode]);
      fs.writeFileSync(draft, sealed, { flag: "wx", mode: 0o644 });
      fs.renameSync(draft, CACHE);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }

  /**
   * V8 does not check enough: Node 20 takes damaged bytecode, that of another Node 20, and that of
   * any source of the same length, and then crashes.
   */
  #seal(bytecode) {
    const { execPath, versions, platform, arch } = process;
    const { size, mtimeMs } = fs.statSync(execPath);
    const maker = JSON.stringify([execPath, size, mtimeMs, versions, platform, arch, Bundle.PATH]);
    const seal = Buffer.alloc(SEAL_BYTES);
    seal.writeUInt32BE(crc32(bytecode, crc32(this.#source, crc32(maker))));
    return seal;
  }
}

/** Bytecode is code, so nobody may have written it who could not have changed the game anyway. */
function isAsSafeAsTheBundle(cache) {
  const bundle = fs.statSync(Bundle.PATH);
  const hasTrustedOwner = cache.uid === bundle.uid || cache.uid === process.getuid();
  return hasTrustedOwner && (cache.mode & ~bundle.mode & WRITABLE_BY_OTHERS) === 0;
}

module.exports = { Bundle };
