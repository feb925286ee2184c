import { CommanderError } from "commander";
import { InputError } from "../support/input-error";
import { printable } from "../support/user-text";
import { Crash } from "./crash";
import { EXIT } from "./exit-status";
import { buildProgram } from "./program";
import { WORKER_FLAG } from "./simulation/worker-flag";

async function main(): Promise<void> {
  if (process.argv[2] === WORKER_FLAG) await (await import("./simulation/worker")).serve();
  else await buildProgram().parseAsync();
}

/** Prints an error, and returns the exit status for it. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.wrongCall;
  if (error instanceof InputError) {
    console.error(`mario-cli: ${printable(error.message)}`);
    return EXIT.wrongCall;
  }
  const cause = error instanceof Crash ? error.cause : error;
  const details = cause instanceof Error ? (cause.stack ?? cause.message) : String(cause);
  const lines = ["mario-cli has crashed, which is a bug of its own:", ...details.split("\n")];
  console.error(
    [...lines, ...(error instanceof Crash ? [error.message] : [])].map(printable).join("\n"),
  );
  return EXIT.crash;
}

// A closed stdout, as when the help is piped into `head`, must not crash the program.
process.stdout.on("error", () => undefined);
main().catch((error: unknown) => {
  process.exitCode = report(error);
});
