/** One line of the table. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  readonly target: string;
  /** Not known if a game that it is held against is not installed. */
  readonly holds: boolean | undefined;
  /** The same measure of other programs. */
  readonly others?: string;
}

interface Details {
  /** What the figure was worked out from. */
  readonly from?: string;
  readonly others?: string;
}

export function round(value: number): string {
  return (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString("en-US");
}

function figure(relation: string, holds: (value: number, target: number) => boolean) {
  return (name: string, value: number, target: number, unit: string, details: Details = {}) => ({
    name,
    measured: `${round(value)}${unit}${details.from ? ` (${details.from})` : ""}`,
    target: `${relation} ${round(target)}${unit}`,
    holds: holds(value, target),
    others: details.others,
  });
}

export const atMost = figure("at most", (value, target) => value <= target);
export const atLeast = figure("at least", (value, target) => value >= target);

/** Against other games, by name. Without all of them there is nothing to hold against. */
export function below(
  name: string,
  value: number,
  unit: string,
  rivals: readonly string[],
  peers: ReadonlyMap<string, number>,
  from?: string,
): Figure {
  const bars = rivals.flatMap((rival) => peers.get(rival) ?? []);
  return {
    ...atMost(name, value, 0, unit, { from, others: listed(peers, unit) }),
    target: `below ${rivals.join(" and ")}`,
    holds: bars.length < rivals.length ? undefined : bars.every((bar) => value < bar),
  };
}

export const listed = (peers: ReadonlyMap<string, number>, unit: string): string =>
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

/** The median of each measure. They take turns, so that a busy moment falls on all alike. */
export async function inTurns(
  rounds: number,
  measures: readonly (() => number | Promise<number>)[],
): Promise<number[]> {
  const samples = measures.map((): number[] => []);
  for (let done = 0; done < rounds; done++) {
    for (const [index, measure] of measures.entries()) samples[index]?.push(await measure());
  }
  return samples.map(median);
}
