import type { Edition } from "../../game/content/edition";
import type { WorldPlan } from "../../game/content/plan";
import { InputError, type Fault } from "../../support/input-error";
import { FaultList } from "../../support/toml/fault-list";
import { readLeniently, type WorldReading, type WorldSource } from "../world-file";
import { findSlips } from "./slips";
import { Survey } from "./survey";
import { findObstacles } from "./winnability";

export interface Verdict {
  /** Faults of form, and reasons why the world cannot be won. */
  readonly errors: readonly Fault[];
  readonly warnings: readonly Fault[];
}

export interface CheckOptions {
  readonly editions?: readonly Edition[];
  /** Says what is wrong with a sound world's par. That takes a solver, which plays and so lies above. */
  readonly judgePar?: (plan: WorldPlan) => string | undefined;
}

export function checkWorld(
  source: WorldSource,
  { editions, judgePar }: CheckOptions = {},
): Verdict {
  try {
    return judge(readLeniently(source, editions), judgePar);
  } catch (error) {
    if (error instanceof InputError) return { errors: [error.fault], warnings: [] };
    throw error;
  }
}

export function judge(
  { plan, drawings, faults, locate, isWhole }: WorldReading,
  judgePar?: CheckOptions["judgePar"],
): Verdict {
  const lists = { error: faults, warning: new FaultList(locate) };
  if (isWhole) {
    const surveys = plan.zones.map((zone, index) => new Survey(index, zone, plan));
    const findings = [...findObstacles(surveys), ...findSlips(surveys)];
    for (const { severity, survey, tile = { x: 0, y: 0 }, message } of findings) {
      lists[severity].add(drawings[survey.index]?.placeOf(tile) ?? [], message);
    }
  }
  const wrongPar = faults.count === 0 ? judgePar?.(plan) : undefined;
  if (wrongPar) faults.add(["par"], wrongPar);
  return { errors: lists.error.list(), warnings: lists.warning.list() };
}
