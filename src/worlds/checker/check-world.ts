import type { Edition } from "../../game/content/edition";
import type { WorldPlan } from "../../game/content/plan";
import { InputError, type Fault } from "../../support/input-error";
import { FaultList } from "../../support/toml/fault-list";
import { readLeniently, type WorldReading, type WorldSource } from "../world-file";
import { findSlips } from "./slips";
import { Survey } from "./survey";
import { findObstacles } from "./winnability";

export interface Verdict {
  /** The faults of form, and the reasons why the world cannot be won. */
  readonly errors: readonly Fault[];
  readonly warnings: readonly Fault[];
}

/** These checks have to play the world. The solver is in a higher layer, so the caller passes them in. */
interface SolverChecks {
  /** Says what is wrong with a world's par, if anything is. */
  readonly judgePar?: (plan: WorldPlan) => string | undefined;
  /** Says whether a search of every way to play has found no win. */
  readonly provesNoWin?: (plan: WorldPlan) => boolean;
}

export interface CheckOptions extends SolverChecks {
  readonly editions?: readonly Edition[];
}

export function checkWorld(source: WorldSource, options: CheckOptions = {}): Verdict {
  try {
    return judge(readLeniently(source, options.editions), options);
  } catch (error) {
    if (error instanceof InputError) return { errors: [error.fault], warnings: [] };
    throw error;
  }
}

export function judge(
  { plan, drawings, faults, locate, isWhole }: WorldReading,
  { judgePar, provesNoWin }: SolverChecks = {},
): Verdict {
  const lists = { error: faults, warning: new FaultList(locate) };
  if (isWhole) {
    const surveys = plan.zones.map((zone, index) => new Survey(index, zone, plan));
    const findings = [...findObstacles(surveys), ...findSlips(surveys)];
    for (const { severity, survey, tile = { x: 0, y: 0 }, message } of findings) {
      lists[severity].add(drawings[survey.index]?.placeOf(tile) ?? [], message);
    }
  }
  if (faults.count === 0 && plan.par !== undefined) {
    const wrongPar = judgePar?.(plan);
    if (wrongPar) faults.add(["par"], wrongPar);
  } else if (faults.count === 0 && provesNoWin?.(plan)) {
    faults.add(["goal"], "the world cannot be won: the solver has tried every way to play it");
  }
  return { errors: lists.error.list(), warnings: lists.warning.list() };
}
