// This script prints what is wrong with the levels of many seeds.
import { stopsOn } from "../../src/worlds/runs/itinerary";
import { LevelMaker } from "../../src/worlds/runs/levels";
import type { Setup } from "../../src/worlds/levels/setup";
import type { Run } from "../../src/worlds/runs/run-file";
import type { WorldSource } from "../../src/worlds/world-file";
import { farmIn, faultsOf } from "./audit";
import { HEROES, RUN, runStartingOn, FIRST_UNTUNED_SEED } from "./bundled-run";

export interface Audit {
  readonly levels: number;
  readonly faults: readonly string[];
}

/** Both exits of each level are taken, since the prize changes the level beyond. */
function audit(
  run: Run,
  seeds: number,
  setups: readonly Setup[],
  find: (level: WorldSource) => readonly string[],
): Audit {
  const faults: string[] = [];
  let levels = 0;
  for (let seed = FIRST_UNTUNED_SEED; seed < FIRST_UNTUNED_SEED + seeds; seed++) {
    for (const setup of setups) {
      const maker = new LevelMaker(run, String(seed), setup);
      const stops = [0, 1].flatMap((exit) => stopsOn(maker.itinerary, exit));
      const made = new Map(stops.map((stop) => [maker.make(stop).text, stop.name]));
      levels += made.size;
      for (const [text, name] of made)
        faults.push(...find({ syntax: "toml", text }).map((it) => `${name} of ${seed}: ${it}`));
    }
  }
  return { levels, faults };
}

const runWithSpareHearts = runStartingOn("heart-badge", {
  ...RUN,
  rules: { ...RUN.rules, mario: { hp: 999 } },
});
const heroes = HEROES.map((hero) => ({ hero }));
console.log(
  JSON.stringify([
    audit(RUN, 1000, heroes, faultsOf),
    audit(runWithSpareHearts, 4, heroes, (level) => [farmIn(level, 250) ?? []].flat()),
  ]),
);
