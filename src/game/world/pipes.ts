import { readingOrder, type Point } from "../../engine/geometry";
import type { PipePlan } from "../content/plan";
import type { Tile } from "../types";
import type { MarioWorld } from "./mario-world";
import type { Zone } from "./zone";

export interface PipeEnd {
  readonly tile: Tile;
  /** This warp returns Mario to where he came from, so it records no new way back. */
  readonly isBack: boolean;
}

export function otherEnd(
  pipe: Point,
  zone: Zone | undefined,
  world: MarioWorld,
): PipeEnd | undefined {
  const leadsTo = zone && pipeAt(pipe, zone.pipes)?.leadsTo;
  if (leadsTo === undefined) return undefined;
  const isBack = leadsTo === "back";
  const tile = isBack ? zone?.wayBack : world.maps[leadsTo]?.entry;
  return tile && { tile, isBack };
}

/** This is a binary search, because a zone may be full of pipes. */
function pipeAt(point: Point, pipes: readonly PipePlan[]): PipePlan | undefined {
  for (let [low, high] = [0, pipes.length - 1]; low <= high;) {
    const middle = (low + high) >> 1;
    const order = readingOrder(pipes[middle] ?? point, point);
    if (order === 0) return pipes[middle];
    if (order < 0) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}

/** For each zone, the fewest warps from there to one of some zones. */
export function warpsTo(goals: readonly number[], world: MarioWorld): number[] {
  const warps = world.maps.map(({ index }) => (goals.includes(index) ? 0 : Infinity));
  const onward = world.maps.map(
    (zone) => new Set(zone.pipes.flatMap((it) => otherEnd(it, zone, world)?.tile.map.index ?? [])),
  );
  // A shortest way visits no zone twice, so this many rounds settle all of them.
  for (let round = 1; round < warps.length; round++) {
    onward.forEach((ends, zone) => {
      const through = [...ends].map((end) => 1 + (warps[end] ?? Infinity));
      warps[zone] = Math.min(warps[zone] ?? Infinity, ...through);
    });
  }
  return warps;
}
