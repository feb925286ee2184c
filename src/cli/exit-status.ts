export const EXIT = { ok: 0, checkFailed: 1, wrongCall: 2, gaveUp: 3, crash: 70 } as const;

/** Ends the process as a signal would have. After a hang-up, a normal exit would abort Node. */
export function endBySignal(signal: NodeJS.Signals): void {
  if (process.platform === "win32") process.exit(EXIT.ok);
  process.kill(process.pid, signal);
}
