import { DIRECTIONS, type Direction } from "../../engine/geometry";
import type { MarioWorld } from "../world/mario-world";
import type { MenuAction } from "./menu-action";

/** All that Mario can do in this turn, by id. If several actions share an id, the first keeps it. */
export function allowableActions(world: MarioWorld): ReadonlyMap<string, MenuAction> {
  const menu = new Map<string, MenuAction>();
  if (world.isOver) return menu;
  for (const group of world.actionGroups()) {
    for (const action of group) {
      const { id } = action;
      if (!menu.has(id)) menu.set(id, action);
    }
  }
  return menu;
}

const WAYS = new Map<string, readonly Direction[]>(DIRECTIONS.map((way) => [way, [way]]));

/** The direction that an id such as `leap:ne` names, if any. */
const waysIn = (id: string): readonly Direction[] => WAYS.get(id.slice(id.indexOf(":") + 1)) ?? [];

/** Finds the action with one id, without building the rest of the menu. */
export function allowableAction(world: MarioWorld, id: string): MenuAction | undefined {
  if (world.isOver) return undefined;
  for (const group of world.actionGroups(waysIn(id))) {
    for (const action of group) if (action.id === id) return action;
  }
  return undefined;
}

export const canAfford = ({ price = 0 }: MenuAction, { wallet, mario }: MarioWorld): boolean =>
  price <= wallet.balanceOf(mario);
