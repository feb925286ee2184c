import type { Kind } from "../../../game/content/kind";
import type { Effect } from "../../../game/effects";
import type { BadgeRef, KindRef } from "../../../game/picks";
import { isConsumable, isWearable } from "../../../game/roles";
import type { Quest } from "../file/quest-file";

/** The effect that an item gives when it is used or worn. */
export const effectOf = ({ prototype }: Kind): Effect | undefined =>
  isConsumable(prototype) || isWearable(prototype) ? prototype.effect : undefined;

export function itemRef(id: string, { content }: Quest): KindRef {
  return { id, appearance: content.items.get(id).prototype.appearance };
}

export function badgeRef(id: string, quest: Quest): BadgeRef {
  const family = effectOf(quest.content.items.get(id))?.family;
  return { ...itemRef(id, quest), family, isRare: quest.pools["rare-badges"].includes(id) };
}
