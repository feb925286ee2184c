import { FaultList } from "../../support/toml/fault-list";
import { InputError, type Fault } from "../../support/input-error";
import { readLeniently, type WorldReading, type WorldSource } from "../world-file";
import { findSlips } from "./slips";
import { Survey } from "./survey";
import { findObstacles } from "./winnability";

export interface Verdict {
  /** Faults of form, and reasons why the world cannot be won. */
  readonly errors: readonly Fault[];
  readonly warnings: readonly Fault[];
}

export function checkWorld(source: WorldSource): Verdict {
  try {
    return judge(readLeniently(source));
  } catch (error) {
    if (error instanceof InputError) return { errors: [error.fault], warnings: [] };
    throw error;
  }
}

function judge({ plan, drawings, faults, locate, isWhole }: WorldReading): Verdict {
  const lists = { error: faults, warning: new FaultList(locate) };
  if (isWhole) {
    const surveys = plan.zones.map((zone, index) => new Survey(index, zone, plan.rules));
    const findings = [...findObstacles(surveys, plan.rules), ...findSlips(surveys, plan.rules)];
    for (const { severity, survey, tile = { x: 0, y: 0 }, message } of findings) {
      lists[severity].add(drawings[survey.index]?.placeOf(tile) ?? [], message);
    }
  }
  return { errors: lists.error.list(), warnings: lists.warning.list() };
}
