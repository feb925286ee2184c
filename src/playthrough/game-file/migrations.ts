/** Turns one parsed line of a format into the same line of the next format. */
type Migration = (line: unknown) => unknown;

/**
 * `MIGRATIONS[0]` leads from format 1 to 2, and so on. A change to the format raises FORMAT, adds
 * its step here and adds a fixture to `test/fixtures`. Files are upgraded in memory only.
 */
const MIGRATIONS: readonly Migration[] = [];

export function upgrade(line: unknown, format: number, steps = MIGRATIONS): unknown {
  return steps.slice(format - 1).reduce((upgraded, step) => step(upgraded), line);
}
