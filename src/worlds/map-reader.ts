import type { WorldPlan } from "../game/content/plan";
import { placeMario } from "./reading/mario-start";
import { readZones } from "./reading/zones";
import { readLeniently, type WorldSource } from "./world-file";

/** Gives the plan of a world of one zone and no pipes, with another map in that zone. */
export type MapReader = (map: string) => WorldPlan;

/** Reads a world's rules and legend once, which costs far more than a small map does. */
export function mapReader(source: WorldSource): MapReader {
  const { plan, legend, faults } = readLeniently(source);
  return (map) => {
    const zones = placeMario(readZones({ map }, legend, faults) ?? [], plan.content.hero, faults);
    faults.throwFirst();
    return { ...plan, zones };
  };
}
