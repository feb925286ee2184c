import { DIRECTIONS, type Direction } from "../../engine/geometry";
import { isConsumable, isWearable } from "../roles";
import type { GameActor, GameItem } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { ConsumeItemAction } from "./consume-item-action";
import { DoNothingAction } from "./do-nothing-action";
import { DropItemAction } from "./drop-item-action";
import type { MenuAction } from "./menu-action";
import { MoveAction } from "./move-action";
import { PickUpItemAction } from "./pick-up-item-action";

/**
 * Gives some of the menu's entries. It must change nothing, and draw no random number. If `ways` are
 * given, it may leave out the entries whose ids name any other direction.
 */
export type ActionSource<W extends MarioWorld = MarioWorld> = (
  world: W,
  ways?: readonly Direction[],
) => readonly MenuAction[];

/** Offers a step onto each free tile, or else the ground's own way in, such as a jump. */
export const walkActions: ActionSource = ({ mario }, ways = DIRECTIONS) => {
  const found: MenuAction[] = [];
  for (const direction of ways) {
    const tile = mario.location.toward(direction);
    if (!tile || tile.actor) continue;
    if (tile.canActorEnter(mario)) found.push(new MoveAction(mario, tile));
    else if (tile.ground.approach) found.push(tile.ground.approach(tile, direction));
  }
  return found;
};

/** Makes a source that asks the same question of each actor beside Mario. */
export const fromNeighbours =
  (
    offer: (actor: GameActor, direction: Direction, world: MarioWorld) => MenuAction[],
  ): ActionSource =>
  (world) => {
    const actions: MenuAction[] = [];
    for (const direction of DIRECTIONS) {
      const actor = world.mario.location.actorToward(direction);
      if (actor) actions.push(...offer(actor, direction, world));
    }
    return actions;
  };

export const neighbourActions = fromNeighbours(
  (actor, direction, world) => actor.allowableActions?.(world, direction) ?? [],
);

export const waitActions: ActionSource = () => [new DoNothingAction()];

export const groundActions: ActionSource = (world) => {
  const here = world.mario.location;
  return here.ground.allowableActions?.(here, world) ?? [];
};

/** Offers what Mario can do with each item that he carries or stands on, oldest item first. */
export const itemActions: ActionSource = (world) => {
  const { inventory, location } = world.mario;
  const items = inventory.concat(location.items).sort((a, b) => a.id - b.id);
  return items.flatMap((item) => actionsWith(item, world));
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
