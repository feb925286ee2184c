import { DIRECTIONS, type Direction } from "../../engine/geometry";
import { DoNothingAction } from "../actions/do-nothing-action";
import { ConsumeItemAction } from "../actions/items/consume-item-action";
import { DropItemAction } from "../actions/items/drop-item-action";
import { PickUpItemAction } from "../actions/items/pick-up-item-action";
import type { MenuAction } from "../actions/menu-action";
import { MoveAction } from "../actions/moving/move-action";
import type { Move } from "../content/edition";
import type { GameActor, GameItem } from "../kingdom";
import { isConsumable, isWearable } from "../roles/item-roles";
import type { MarioWorld } from "../world/mario-world";

// The moves that both editions have.

/** A step onto each free tile, or whatever else its ground asks for. */
export const walk: Move = ({ mario }) => {
  const ways: MenuAction[] = [];
  for (const direction of DIRECTIONS) {
    const tile = mario.location.toward(direction);
    if (!tile || tile.actor) continue;
    if (tile.canActorEnter(mario)) ways.push(new MoveAction(mario, tile));
    else if (tile.ground.approach) ways.push(tile.ground.approach(tile, direction));
  }
  return ways;
};

/** What each neighbour offers, by the direction in which it stands. */
export const withNeighbours =
  (offer: (actor: GameActor, direction: Direction, world: MarioWorld) => MenuAction[]): Move =>
  (world) => {
    const actions: MenuAction[] = [];
    for (const direction of DIRECTIONS) {
      const actor = world.mario.location.toward(direction)?.actor;
      if (actor) actions.push(...offer(actor, direction, world));
    }
    return actions;
  };

export const deal: Move = withNeighbours(
  (actor, direction, world) => actor.allowableActions?.(world, direction) ?? [],
);

export const wait: Move = () => [new DoNothingAction()];

export const useGround: Move = (world) => {
  const here = world.mario.location;
  return here.ground.allowableActions?.(here, world) ?? [];
};

/** With the oldest item first. */
export const useItems: Move = (world) => {
  const { inventory, location } = world.mario;
  const actions: MenuAction[] = [];
  for (const item of inventory.concat(location.items).sort((a, b) => a.id - b.id))
    actions.push(...actionsWith(item, world));
  return actions;
};

function actionsWith(item: GameItem, world: MarioWorld): MenuAction[] {
  const actions = item.allowableActions?.(world) ?? [];
  if (!item.appearance.letter) return actions;
  if (isWearable(item) && !item.isInStock(world.mario)) return actions;
  if (world.mario.location.items.includes(item)) actions.push(new PickUpItemAction(item));
  else if (item.droppable) actions.push(new DropItemAction(item));
  if (isConsumable(item)) actions.push(new ConsumeItemAction(item));
  return actions;
}
