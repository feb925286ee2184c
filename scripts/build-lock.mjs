// This lock uses no library, because it is needed before any package is installed.
import { mkdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "./build-record.cjs";

export const LOCK = "dist/building";
const path = join(ROOT, LOCK);
/** The holder touches the lock every second, so one this old was left by a killed build. */
const ABANDONED_MS = 10_000;

const release = () => rmSync(path, { recursive: true, force: true });

function tryToLock() {
  const held = statSync(path, { throwIfNoEntry: false });
  if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_MS) release();
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}

/** Waits until no other process installs or builds, and keeps them out until this one ends. */
export async function lockBuild(signal) {
  mkdirSync(dirname(path), { recursive: true });
  if (!tryToLock()) {
    console.error("mario-cli: waiting for another build");
    do await sleep(100, undefined, { signal });
    while (!tryToLock());
  }
  setInterval(() => utimesSync(path, new Date(), new Date()), 1000).unref();
  process.on("exit", release);
}
