import { refuse } from "../../support/input-error";

/** What a player chooses before a run, besides the seed. */
export interface Setup {
  readonly hero?: string | undefined;
  /** Ranks count from 1. */
  readonly rank?: number | undefined;
  /** A run that is told at which level to begin is practice, and has no score. */
  readonly level?: number | undefined;
}

/** Lists the chosen rank and all below it, since their handicaps add up. */
export function ranksUpTo<Rank>(
  { rank = 1 }: Setup,
  run: { readonly name: string; readonly rank: readonly Rank[] },
): Rank[] {
  if (rank > run.rank.length)
    refuse(`there is no rank ${rank}; ${run.name} has ranks 1 to ${run.rank.length}`);
  return run.rank.slice(0, rank);
}

export function checkLevel(level: number, last: number, runName: string): void {
  if (level > last) refuse(`there is no level ${level}; ${runName} has levels 1 to ${last}`);
}
