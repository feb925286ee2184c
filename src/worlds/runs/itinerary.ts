import { Random, shuffled } from "../../engine/random";
import type { Region } from "../../game/content/plan";
import type { Prize, Run, RunLevel, RunWorld } from "./run-file";

/** A level of a run, or the shop after one. */
export interface Stop {
  /** Levels count from 1. A shop has the number of the level before it. */
  readonly number: number;
  readonly name: string;
  readonly world: RunWorld;
  /** This is undefined for a shop. */
  readonly level: RunLevel | undefined;
  /** The prize that the exit to this level promised. */
  readonly prize: Prize | undefined;
  /** The kinds of enemy that earlier levels have introduced. */
  readonly met: readonly string[];
}

export const isBossLevel = (level: RunLevel): boolean => level.goals.includes("boss");

/** The stops of a run for a player who always takes the same exit, where there is a choice. */
export function stopsOn(itinerary: Itinerary, exit: number): Stop[] {
  const stops: Stop[] = [];
  for (let stop = itinerary.stopAt([]); stop;) {
    stops.push(stop);
    const next = itinerary.after(stop);
    stop = next[exit] ?? next[0];
  }
  return stops;
}

/**
 * Says which stop lies behind each exit in one seed's run. A route is the list of exits that the
 * player has taken, each counted from 0 in reading order.
 */
export class Itinerary {
  /** The worlds in order. A stage holds two worlds where the player chooses between them. */
  private readonly stages: readonly (readonly RunWorld[])[];

  constructor(
    private readonly run: Run,
    private readonly seed: string,
  ) {
    this.stages = run.world.flatMap((world, index) => {
      const other = run.world[index + 1];
      return world.instead ? [] : [other?.instead ? [world, other] : [world]];
    });
  }

  /** The stop at the end of a route, or undefined if the run has no such route. */
  stopAt(route: readonly number[]): Stop | undefined {
    return this.stopsAlong(route)[route.length];
  }

  /** The map of the whole run, on which the worlds that a route has entered are marked. */
  trailOf(route: readonly number[]): Region[][] {
    const entered = new Set(this.stopsAlong(route).map(({ world }) => world));
    let levelsBefore = 0;
    return this.stages.map((stage) => {
      const regions = stage.map((world) => ({
        id: world.id,
        name: world.name,
        levels: world.levels.map((level, index) => ({
          number: levelsBefore + index + 1,
          isBoss: isBossLevel(level),
        })),
        hasShop: world.shop,
        isEntered: entered.has(world),
      }));
      const counted = regions.find(({ isEntered }) => isEntered) ?? regions[0];
      levelsBefore += counted?.levels.length ?? 0;
      return regions;
    });
  }

  /** The stop behind each exit of a stop. The list is empty for the run's last stop. */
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

  /** The first stop, and then the one behind each exit of a route, for as long as there is one. */
  private stopsAlong(route: readonly number[]): Stop[] {
    const stops = this.choicesOf(this.run.world.slice(0, 1), 0, 1, []).slice(0, 1);
    for (const exit of route) {
      const here = stops.at(-1);
      const next = here && this.after(here)[exit];
      if (!next) break;
      stops.push(next);
    }
    return stops;
  }

  /** There are two ways into a level if they differ in their world or prize, and otherwise one. */
  private choicesOf(
    worlds: readonly RunWorld[],
    levelIndex: number,
    number: number,
    met: readonly string[],
  ): Stop[] {
    const prizes = shuffled(this.run.prize, new Random(this.seed, `prizes ${number}`))
      .slice(0, 2)
      .sort((a, b) => a.enemies - b.enemies);
    // The first exit has the calmer prize. Unshuffled, the same world would always lie behind it.
    const order = shuffled(worlds, new Random(this.seed, `worlds ${number}`));
    const stops = [0, 1].flatMap((exit) => {
      const world = order[exit] ?? order[0];
      const level = world?.levels[levelIndex];
      if (!world || !level) return [];
      const isBoss = isBossLevel(level);
      const name =
        world.levels.length === 1
          ? world.name
          : `${world.name} ${isBoss ? "Boss" : levelIndex + 1}`;
      const prize = isBoss ? undefined : (prizes[exit] ?? prizes[0]);
      return { number, name, world, level, prize, met };
    });
    return worlds.length === 1 && stops[0]?.prize === stops[1]?.prize ? stops.slice(0, 1) : stops;
  }
}
