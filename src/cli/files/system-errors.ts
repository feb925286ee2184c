import { InputError } from "../../support/input-error";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of the path is not a folder",
  EISDIR: "it is a folder",
  ENXIO: "it is a pipe, a socket or a device, not a regular file",
  ERR_FS_EISDIR: "it is a folder",
  EEXIST: "something of that name is already there",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program is using it",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached the system's size limit",
  ENAMETOOLONG: "the name is too long",
  ERR_INVALID_ARG_VALUE: "the name is not a valid path",
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Says in plain words why the system refused. Any other error is a bug, and is thrown again. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.fault.message;
  const code = codeOf(error);
  if (code === undefined) throw error;
  return CAUSES[code] ?? `the system says ${code}`;
}

/** Turns a failure of the system into a message about the file. */
export function attempt<T>(verb: "read" | "written", path: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({ message: `cannot be ${verb}: ${causeOf(error)}` }, path);
  }
}

/** Turns a failure of the system into an InputError with the cause alone, as a Storage must throw. */
export function withPlainCause<T>(path: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError({ message: causeOf(error) }, path);
  }
}

/** Runs an optional step, and returns undefined if the system refuses it. */
export function ifPossible<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return undefined;
  }
}
