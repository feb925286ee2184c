import { DIRECTIONS } from "../engine/geometry";
import { ConsumeItemAction } from "./actions/consume-item-action";
import { DoNothingAction } from "./actions/do-nothing-action";
import { DropItemAction } from "./actions/drop-item-action";
import type { MenuAction } from "./actions/menu-action";
import { MoveAction } from "./actions/move-action";
import { PickUpItemAction } from "./actions/pick-up-item-action";
import { ResetAction } from "./actions/reset-action";
import { SwapAction } from "./actions/swap-action";
import type { GameItem } from "./kingdom";
import type { MarioWorld } from "./mario-world";
import { isConsumable } from "./roles";
import { Status } from "./status";

/** All that Mario can do this turn, by id. It changes nothing and draws no random number. */
export function allowableActions(world: MarioWorld): ReadonlyMap<string, MenuAction> {
  const menu = new Map<string, MenuAction>();
  if (world.isOver) return menu;
  const here = world.mario.location;
  const actions = [
    ...actionsAround(world),
    new DoNothingAction(),
    ...(here.ground.allowableActions?.(here, world) ?? []),
    ...itemsAtHand(world).flatMap((item) => actionsWith(item, world)),
    ...(world.resetManager.usesLeft > 0 ? [new ResetAction()] : []),
  ];
  for (const action of actions) if (!menu.has(action.id)) menu.set(action.id, action);
  return menu;
}

function actionsAround(world: MarioWorld): MenuAction[] {
  const { mario } = world;
  const ways: MenuAction[] = [];
  const dealings: MenuAction[] = [];
  const swaps: MenuAction[] = [];
  for (const direction of DIRECTIONS) {
    const tile = mario.location.toward(direction);
    if (!tile) continue;
    if (tile.actor) {
      const offered = tile.actor.allowableActions?.(world, direction) ?? [];
      dealings.push(...offered);
      if (offered.length === 0 && tile.actor.hasCapability(Status.Pushable)) {
        swaps.push(new SwapAction(tile.actor, direction));
      }
    } else if (tile.canActorEnter(mario)) ways.push(new MoveAction(mario, tile));
    else if (tile.ground.approach) ways.push(tile.ground.approach(tile, direction));
  }
  return [...(ways.length > 0 ? ways : swaps), ...dealings];
}

/** Oldest first: of several alike, the first to claim an id keeps it. */
function itemsAtHand({ mario }: MarioWorld): GameItem[] {
  return [...mario.inventory, ...mario.location.items].sort((a, b) => a.id - b.id);
}

function actionsWith(item: GameItem, world: MarioWorld): MenuAction[] {
  const actions = item.allowableActions?.(world) ?? [];
  if (!item.letter) return actions;
  if (world.mario.location.items.includes(item)) actions.push(new PickUpItemAction(item));
  else if (item.droppable) actions.push(new DropItemAction(item));
  if (isConsumable(item)) actions.push(new ConsumeItemAction(item));
  return actions;
}
