import { parseArgs } from "node:util";

export function fail(message: string): never {
  console.error(`bench: ${message}`);
  process.exit(2);
}

function readOptions(): { parts: string[]; against: string | undefined } {
  try {
    const options = { against: { type: "string" } } as const;
    const { positionals, values } = parseArgs({ options, allowPositionals: true });
    return { parts: positionals, against: values.against };
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  }
}

/** The parts that the command line names, and the folder of the build to compare with. */
export const OPTIONS = readOptions();
