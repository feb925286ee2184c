import {
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { codeOf, ifPossible } from "./system-errors";
import { withFile } from "./text-file";

/** Windows refuses a rename with one of these while another program has either file open. */
const IN_USE = new Set<string | undefined>(["EPERM", "EACCES", "EBUSY"]);

/**
 * Gives a file new bytes, all or none, and keeps its permissions and any symbolic link to it.
 * Returns false, and changes nothing, if the file no longer holds the old bytes.
 */
export function replaceFile(path: string, old: Buffer, fresh: Buffer): boolean {
  const real = realpathSync(path);
  // The file is opened for writing, because a rename would go through even if it is read-only.
  const { mode, uid, gid } = withFile(real, "r+", (descriptor) => fstatSync(descriptor));
  const draft = `${real}.${process.pid}.tmp`;
  withFile(draft, "wx", (descriptor) => {
    ifPossible(() => fchownSync(descriptor, uid, gid));
    ifPossible(() => fchmodSync(descriptor, mode));
  });
  try {
    overwrite(draft, fresh);
    if (!readFileSync(real).equals(old)) return false;
    if (!tryToRename(draft, real)) overwriteOrRestore(real, old, fresh);
    return true;
  } finally {
    ifPossible(() => rmSync(draft, { force: true }));
  }
}

function tryToRename(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (IN_USE.has(codeOf(error))) return false;
    throw error;
  }
}

/** If the process is killed in the middle of this, the draft beside the file has all the new bytes. */
function overwriteOrRestore(path: string, old: Buffer, fresh: Buffer): void {
  try {
    overwrite(path, fresh);
  } catch (error) {
    ifPossible(() => overwrite(path, old));
    throw error;
  }
}

function overwrite(path: string, bytes: Buffer): void {
  withFile(path, "r+", (descriptor) => {
    writeFileSync(descriptor, bytes);
    ftruncateSync(descriptor, bytes.length);
    fsyncSync(descriptor);
  });
}
