import {
  accessSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { ifPossible } from "./system-errors";
import { withFile } from "./text-file";

/**
 * Gives a file new bytes, all or none, and keeps its permissions and any symbolic link to it.
 * False, and nothing changes, if it no longer holds the old ones.
 */
export function replaceFile(path: string, old: Buffer, fresh: Buffer): boolean {
  const real = realpathSync(path);
  // A rename would go through even if the file is read-only.
  accessSync(real, constants.W_OK);
  const { mode, uid, gid } = statSync(real);
  const draft = `${real}.${process.pid}.tmp`;
  withFile(draft, "wx", (descriptor) => {
    ifPossible(() => fchownSync(descriptor, uid, gid));
    ifPossible(() => fchmodSync(descriptor, mode));
  });
  try {
    withFile(draft, "r+", (descriptor) => {
      writeFileSync(descriptor, fresh);
      fsyncSync(descriptor);
    });
    if (!readFileSync(real).equals(old)) return false;
    renameSync(draft, real);
    return true;
  } finally {
    rmSync(draft, { force: true });
  }
}
