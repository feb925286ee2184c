export const EXIT = {
  ok: 0,
  checkFailed: 1,
  wrongCall: 2,
  gaveUp: 3,
  crash: 70,
  interrupted: 130,
} as const;

/** Ends the process as a signal would have. After a hang-up, a normal exit would abort Node. */
export function endBySignal(signal: NodeJS.Signals): void {
  if (process.platform === "win32") process.exit(EXIT.ok);
  process.kill(process.pid, signal);
}

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** Interrupted work gets this long to print its results, in case nobody is reading them. */
const WIND_DOWN_MS = 3000;

/** Runs work that Ctrl-C or a kill aborts. The process ends by that signal once the work returns. */
export async function interruptibly(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const finish = (): void => {
    for (const name of INTERRUPTS) process.off(name, interrupt);
    if (!controller.signal.aborted) return;
    // Windows cannot end a process by a signal, and interrupted work must not exit with success.
    if (process.platform === "win32") process.exit(EXIT.interrupted);
    endBySignal(controller.signal.reason as NodeJS.Signals);
  };
  const interrupt = (name: NodeJS.Signals): void => {
    controller.abort(name);
    setTimeout(finish, WIND_DOWN_MS).unref();
  };
  for (const name of INTERRUPTS) process.on(name, interrupt);
  try {
    await work(controller.signal);
  } finally {
    finish();
  }
}
