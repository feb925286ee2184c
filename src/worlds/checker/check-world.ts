import type { Edition } from "../../game/content/edition";
import type { WorldPlan } from "../../game/content/plan";
import { InputError, type Fault } from "../../support/input-error";
import { FaultList } from "../../support/toml/fault-list";
import { readLeniently, type ParsedWorld, type WorldSource } from "../world-file";
import { findWarnings } from "./warnings";
import { ZoneSurvey } from "./zone-survey";
import { findObstacles } from "./winnability";

export interface CheckResult {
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

export function checkWorld(source: WorldSource, options: CheckOptions = {}): CheckResult {
  try {
    return checkParsedWorld(readLeniently(source, options.editions), options);
  } catch (error) {
    if (error instanceof InputError) return { errors: [error.fault], warnings: [] };
    throw error;
  }
}

export function checkParsedWorld(
  { plan, parsedZones, faults, locate, isComplete }: ParsedWorld,
  { judgePar, provesNoWin }: SolverChecks = {},
): CheckResult {
  const lists = { error: faults, warning: new FaultList(locate) };
  if (isComplete) {
    const surveys = plan.zones.map((zone, index) => new ZoneSurvey(index, zone, plan));
    const findings = [...findObstacles(surveys), ...findWarnings(surveys)];
    for (const { severity, survey, tile = { x: 0, y: 0 }, message } of findings) {
      lists[severity].add(parsedZones[survey.index]?.placeOf(tile) ?? [], message);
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
