import { Random, shuffled } from "../../engine/random";
import type { Region } from "../../game/content/plan";
import type { Prize, Run, RunLevel, RunWorld } from "./run-file";

/** A level of a run, or the shop after one. */
export interface Stop {
  /** From 1. A shop has that of the level before it. */
  readonly number: number;
  readonly name: string;
  readonly world: RunWorld;
  /** A shop has none. */
  readonly level: RunLevel | undefined;
  /** What the pipe that led here promised. */
  readonly prize: Prize | undefined;
  /** The enemies that earlier levels have introduced. */
  readonly met: readonly string[];
}

export const isBossLevel = (level: RunLevel): boolean => level.goals.includes("boss");

/** Every stop of a run for one who always takes the same exit, where there is a choice. */
export function stopsOn(itinerary: Itinerary, exit: number): Stop[] {
  const stops: Stop[] = [];
  for (let stop = itinerary.stopAt([]); stop;) {
    stops.push(stop);
    const next = itinerary.after(stop);
    stop = next[exit] ?? next[0];
  }
  return stops;
}

/** The way that one seed and one choice of exits take through a run. */
export class Itinerary {
  constructor(
    private readonly run: Run,
    private readonly seed: string,
  ) {}

  /** The stop that these exits lead to, each counted in reading order; nothing if there is no such way. */
  stopAt(route: readonly number[]): Stop | undefined {
    const [first] = this.run.world;
    let stop = first && this.choicesOf([first], 0, 1, [])[0];
    for (const exit of route) stop = stop && this.after(stop)[exit];
    return stop;
  }

  /** The run's map, for one who has come by these exits. */
  trailOf(route: readonly number[]): Region[][] {
    const entered = [...route, 0].map((_, length) => this.stopAt(route.slice(0, length))?.world);
    let before = 0;
    return this.stages.map((stage) => {
      const regions = stage.map((world) => ({
        id: world.id,
        name: world.name,
        levels: world.levels.map((level, index) => ({
          number: before + index + 1,
          isBoss: isBossLevel(level),
        })),
        hasShop: world.shop,
        isEntered: entered.includes(world),
      }));
      before += (regions.find(({ isEntered }) => isEntered) ?? regions[0])?.levels.length ?? 0;
      return regions;
    });
  }

  /** Where each exit of a stop leads. The last level's leads nowhere. */
  after(stop: Stop): Stop[] {
    const { world, level, number } = stop;
    const met = [...stop.met, ...(level?.meets ?? [])];
    const next = level ? world.levels.indexOf(level) + 1 : Infinity;
    if (next < world.levels.length) return this.choicesOf([world], next, number + 1, met);
    if (level && world.shop) {
      return [{ number, name: this.run.shop.name, world, level: undefined, prize: undefined, met }];
    }
    const stage = this.stages.findIndex((worlds) => worlds.includes(world));
    return this.choicesOf(this.stages[stage + 1] ?? [], 0, number + 1, met);
  }

  /** The worlds in order, each with the one that may be taken instead. */
  private get stages(): RunWorld[][] {
    return this.run.world.flatMap((world, index, all) => {
      const other = all[index + 1];
      return world.instead ? [] : [other?.instead ? [world, other] : [world]];
    });
  }

  /** Two ways into a level, with different prizes; or one, where a boss waits and no prize does. */
  private choicesOf(
    worlds: readonly RunWorld[],
    index: number,
    number: number,
    met: readonly string[],
  ): Stop[] {
    const prizes = shuffled(this.run.prize, new Random(this.seed, `prizes ${number}`))
      .slice(0, 2)
      .sort((a, b) => a.enemies - b.enemies);
    // Or one of two worlds would always have the calmer way in.
    const order = shuffled(worlds, new Random(this.seed, `worlds ${number}`));
    const stops = prizes.flatMap((prize, exit) => {
      const world = order[exit] ?? order[0];
      const level = world?.levels[index];
      if (!world || !level) return [];
      const isBoss = isBossLevel(level);
      const name =
        world.levels.length === 1 ? world.name : `${world.name} ${isBoss ? "Boss" : index + 1}`;
      return { number, name, world, level, prize: isBoss ? undefined : prize, met };
    });
    return worlds.length === 1 && !stops[0]?.prize ? stops.slice(0, 1) : stops;
  }
}
