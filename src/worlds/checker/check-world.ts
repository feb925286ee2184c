import { EDITIONS } from "../../editions/editions";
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

export function checkWorld(source: WorldSource, editions = EDITIONS): Verdict {
  try {
    return judge(readLeniently(source, editions));
  } catch (error) {
    if (error instanceof InputError) return { errors: [error.fault], warnings: [] };
    throw error;
  }
}

function judge({ plan, drawings, faults, locate, isWhole }: WorldReading): Verdict {
  const lists = { error: faults, warning: new FaultList(locate) };
  if (isWhole) {
    const surveys = plan.zones.map((zone, index) => new Survey(index, zone, plan));
    const findings = [...findObstacles(surveys), ...findSlips(surveys)];
    for (const { severity, survey, tile = { x: 0, y: 0 }, message } of findings) {
      lists[severity].add(drawings[survey.index]?.placeOf(tile) ?? [], message);
    }
  }
  return { errors: lists.error.list(), warnings: lists.warning.list() };
}
