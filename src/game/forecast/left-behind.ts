import type { LeftBehind } from "../offers";
import { isMoney, isWearable } from "../roles/item-roles";
import type { MarioWorld } from "../world/mario-world";

/** Lists what still lies on the ground for Mario to take, or returns nothing if there is none. */
export function leftBehindIn({ maps, mario }: MarioWorld): LeftBehind | undefined {
  const lying = maps.flatMap((map) => map.alteredLocations().flatMap((tile) => tile.items));
  let coins = 0;
  const items = [];
  for (const item of lying) {
    const { kind, appearance } = item;
    const canBeTaken = appearance.letter && (!isWearable(item) || item.isInStock(mario));
    if (isMoney(item)) coins += item.value;
    else if (canBeTaken) items.push({ kind, appearance, isBadge: isWearable(item) });
  }
  return items.length > 0 || coins > 0 ? { items, coins } : undefined;
}
