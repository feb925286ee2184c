import { stepsBetween } from "../../../engine/geometry";
import { LavaPit } from "../../grounds/pit";
import type { Tile } from "../../kingdom";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";

/** With fewer around it, a tile is part of a ledge, and there would soon be no room to fight. */
const LEAST_AROUND = 5;

const isBare = ({ ground, actor }: Tile): boolean =>
  ground.appearance.isPlain === true && !actor?.hasCapability(Status.Armoured);

/** Turns bare floor to lava, but only where every walk across it can go round it instead. */
export function breakFloor(tile: Tile, world: MarioWorld): void {
  if (!isBare(tile) || tile.actor || tile.items.length > 0) return;
  const around = tile.neighbours.filter(({ ground }) => ground.canActorEnter(world.mario));
  if (around.length < LEAST_AROUND || !around.every(isBare) || !areJoined(around)) return;
  const { ground, x, y } = tile;
  world.lay(LavaPit.nature.kind, tile);
  world.report({ type: "broke", ground: ground.kind, x, y }, tile);
}

function areJoined(tiles: readonly Tile[]): boolean {
  const reached = new Set(tiles.slice(0, 1));
  for (const tile of reached)
    for (const other of tiles) if (stepsBetween(tile, other) === 1) reached.add(other);
  return reached.size === tiles.length;
}
