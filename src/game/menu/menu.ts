import type { MenuAction } from "../actions/menu-action";
import type { MarioWorld } from "../world/mario-world";

/** All that Mario can do this turn, by id. Of several alike, the first to claim an id keeps it. */
export function allowableActions(world: MarioWorld): ReadonlyMap<string, MenuAction> {
  const menu = new Map<string, MenuAction>();
  if (world.isOver) return menu;
  for (const move of world.content.moves) {
    for (const action of move(world)) {
      const { id } = action;
      if (!menu.has(id)) menu.set(id, action);
    }
  }
  return menu;
}

/** The same for one id, without making the rest of the menu. */
export function allowableAction(world: MarioWorld, id: string): MenuAction | undefined {
  for (const move of world.isOver ? [] : world.content.moves) {
    for (const action of move(world)) if (action.id === id) return action;
  }
  return undefined;
}

export const canAfford = ({ price = 0 }: MenuAction, { wallet, mario }: MarioWorld): boolean =>
  price <= wallet.balanceOf(mario);
