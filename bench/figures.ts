/** A figure is one row of the benchmark's table. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  /** This is empty for a plain figure. */
  readonly target: string;
  /** This is undefined if a game or a build that the figure is compared with is missing. */
  readonly holds: boolean | undefined;
  /** This lists the same measurement for other programs. */
  readonly others?: string;
  /** This says how many times as fast as the other build this one is. */
  readonly against?: string;
}

interface Notes {
  /** This is shown in brackets, and says what the figure was worked out from. */
  readonly detail?: string;
  readonly others?: string;
}

export function round(value: number): string {
  return (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString("en-US");
}

export function plain(name: string, value: number, unit: string, notes: Notes = {}): Figure {
  const measured = `${round(value)}${unit}${notes.detail ? ` (${notes.detail})` : ""}`;
  return { name, measured, target: "", holds: undefined, others: notes.others };
}

function figureWithTarget(relation: string, holds: (value: number, target: number) => boolean) {
  return (name: string, value: number, target: number, unit: string, notes?: Notes): Figure => ({
    ...plain(name, value, unit, notes),
    target: `${relation} ${round(target)}${unit}`,
    holds: holds(value, target),
  });
}

export const atMost = figureWithTarget("at most", (value, target) => value <= target);
export const atLeast = figureWithTarget("at least", (value, target) => value >= target);

/** Makes a figure whose target is to beat the named games. It has no verdict unless all were measured. */
export function below(
  name: string,
  value: number,
  unit: string,
  rivals: readonly string[],
  peers: ReadonlyMap<string, number>,
  detail?: string,
): Figure {
  const bars = rivals.flatMap((rival) => peers.get(rival) ?? []);
  return {
    ...atMost(name, value, 0, unit, { detail, others: listPeers(peers, unit) }),
    target: `below ${rivals.join(" and ")}`,
    holds: bars.length < rivals.length ? undefined : bars.every((bar) => value < bar),
  };
}

export const listPeers = (peers: ReadonlyMap<string, number>, unit: string): string =>
  [...peers].map(([name, value]) => `${name} ${round(value)}${unit}`).join(", ");

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Returns each measure's median. The measures take turns, so that a busy moment slows all alike. */
export async function interleavedMedians(
  rounds: number,
  measures: readonly (() => number | Promise<number>)[],
): Promise<number[]> {
  const samples = measures.map((): number[] => []);
  for (let done = 0; done < rounds; done++) {
    for (const [index, measure] of measures.entries()) samples[index]?.push(await measure());
  }
  return samples.map(median);
}

/** The percentage of some things that pass a test. */
export const share = <T>(all: readonly T[], counts: (one: T) => boolean): number =>
  (100 * all.filter(counts).length) / all.length;

export const between = (
  name: string,
  value: number,
  least: number,
  most: number,
  unit: string,
): Figure => ({
  name,
  measured: `${round(value)}${unit}`,
  target: `${least} to ${most}${unit}`,
  holds: least <= value && value <= most,
});
