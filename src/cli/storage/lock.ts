import { readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../support/input-error";
import { codeOf, ifPossible } from "../files/system-errors";
import { readSmallFile, writeRegularFile } from "../files/text-file";
import { startOf } from "./process-start";

/** File times and process ages are both rounded, on some systems to two seconds. */
const ROUNDING = 3000;

/**
 * Locks a game file, and returns a function to unlock it. Each process writes a lock file of its
 * own and then looks for others, so nobody ever has to take over a lock that a rival may also
 * have found stale.
 */
export function lock(path: string): () => void {
  const real = realpathSync(path);
  const folder = dirname(real);
  const prefix = `${basename(real)}.lock.`;
  const own = join(folder, `${prefix}${process.pid}`);
  const release = (): void => ifPossible(() => rmSync(own, { force: true }));
  try {
    writeRegularFile(own, statusOf(process.pid)?.started ?? "");
    for (const name of readdirSync(folder)) {
      const pid = name.startsWith(prefix) ? Number(name.slice(prefix.length)) : NaN;
      if (!Number.isInteger(pid) || pid <= 0 || pid === process.pid) continue;
      if (holdsLock(pid, join(folder, name))) {
        const message = `the game is in use by another mario-cli (process ${pid}); if it is not, delete ${join(folder, name)}`;
        throw new InputError({ message }, path);
      }
      ifPossible(() => rmSync(join(folder, name), { force: true }));
    }
  } catch (error) {
    release();
    throw error;
  }
  return release;
}

function holdsLock(pid: number, lockFile: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return false;
  }
  const status = statusOf(pid);
  const started = ifPossible(() => readSmallFile(lockFile));
  if (status?.isZombie) return false;
  if (status && started) return started === status.started;
  // A process that began after the lock was written has only inherited the id.
  const written = ifPossible(() => statSync(lockFile).mtimeMs);
  return written !== undefined && (startOf(pid) ?? 0) < written + ROUNDING;
}

/** Reads /proc, where there is one. The start time tells a process from a later one with its id. */
function statusOf(pid: number): { isZombie: boolean; started: string | undefined } | undefined {
  const stat = ifPossible(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields && { isZombie: fields[0] === "Z", started: fields[19] };
}
