import { resolve } from "node:path";
import { interleavedMedians, plain, round, type Figure } from "./figures";
import { install, OURS, type Build } from "./installed-game";
import { OPTIONS } from "./options";

/**
 * The build that `--against` names. It may be an old release, so it is measured only through its
 * commands and its library. npm runs a script in the package's folder, and tells where it was called.
 */
export const THEIRS =
  OPTIONS.against === undefined
    ? undefined
    : install(resolve(process.env.INIT_CWD ?? ".", OPTIONS.against), "against");

export const BUILDS: readonly Build[] = THEIRS ? [OURS, THEIRS] : [OURS];

/** One measurement of this build, and of the other if there is one. */
export interface Pair {
  readonly ours: number;
  readonly theirs: number | undefined;
}

export const pairOf = ([ours = NaN, theirs]: readonly number[]): Pair => ({ ours, theirs });

/** Takes each build's median. The builds take turns, so that a busy moment slows both alike. */
export async function onEachBuild(
  rounds: number,
  measure: (build: Build) => number | Promise<number>,
): Promise<Pair> {
  const measures = BUILDS.map((build) => () => measure(build));
  return pairOf(await interleavedMedians(rounds, measures));
}

/** A figure's unit is one of time, or else this one. */
export const A_SECOND = " a second";

const speedUp = ({ ours, theirs = NaN }: Pair, unit: string): number =>
  unit === A_SECOND ? ours / theirs : theirs / ours;

/** Adds the other build's value, and how many times as fast this build is. */
export function beside(figure: Figure, pair: Pair, unit: string): Figure {
  if (pair.theirs === undefined) return figure;
  return { ...figure, against: `${round(speedUp(pair, unit))}x (${round(pair.theirs)}${unit})` };
}

/** Makes a figure with no target. */
export const compared = (name: string, pair: Pair, unit: string, detail?: string): Figure =>
  beside(plain(name, pair.ours, unit, { detail }), pair, unit);

/** Makes a figure whose target is to be some times as fast as the other build. */
export function timesAsFast(times: number, ...figure: Parameters<typeof compared>): Figure {
  const [, pair, unit] = figure;
  return {
    ...compared(...figure),
    target: times === 1 ? "no slower" : `${times}x as fast`,
    holds: pair.theirs === undefined ? undefined : speedUp(pair, unit) >= times,
  };
}
