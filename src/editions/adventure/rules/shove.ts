import type { Direction } from "../../../engine/geometry";
import { fromNeighbours } from "../../../game/actions/action-sources";
import { DirectedAction, type MenuAction } from "../../../game/actions/menu-action";
import type { Offer } from "../../../game/offers";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { slide } from "./forced-moves";
import { perksOf } from "./perk";
import { isShovable, isStrikable } from "./roles";
import { isStaggerable, stagger } from "./stagger";
import { smash } from "./strike";
import { takeTrait } from "./take-trait";

export const isShell = (actor: GameActor): boolean => actor.hasCapability(Status.Shell);

/** An actor is small if Mario can shove and hurt it, and it is no boss. It can be swallowed, frozen or crushed. */
export const isSmall = (actor: GameActor): boolean =>
  isShovable(actor) && isStrikable(actor) && !actor.hasCapability(Status.Boss);

/** Whether a badge's shove would do anything to an actor. */
export const feelsShove = (actor: GameActor): boolean => isShovable(actor) || isStaggerable(actor);

/** Lets the target answer a shove in its own way. No perk takes part. */
export function shove(target: GameActor, direction: Direction, world: AdventureWorld): void {
  if (!target.isOnMap || !isShovable(target)) return;
  takeTrait(target, "shove", world);
  if (target.hasCapability(Status.Frozen)) shatter(target, direction, world);
  else target.onShove(direction, world);
}

function shatter(frozen: GameActor, direction: Direction, world: AdventureWorld): void {
  slide(frozen, direction, world, { strikes: true });
  // The block breaks from within, so no shield saves it.
  if (frozen.isOnMap && isStrikable(frozen)) frozen.onStrike(world.mario.kind, world);
}

/** Mario's shove, with all that his perks add. A target that cannot be shoved is at most staggered. */
export function shoveWithPerks(
  target: GameActor | undefined,
  direction: Direction,
  world: AdventureWorld,
  { isChosen } = { isChosen: false },
): void {
  if (!target || !isShovable(target)) {
    stagger(target, world);
    return;
  }
  const perks = perksOf(world);
  const from = target.location;
  const defeatsBefore = world.result.enemiesDefeated;
  const fallenBefore = world.turnState.fallen.length;
  for (const perk of perks) perk.beforeShove?.(target, direction, world);
  shove(target, direction, world);
  for (const perk of perks) perk.followThrough?.({ target, direction, from }, world);
  const end = target.isOnMap ? target.location : undefined;
  const done = { target, direction, from, end, defeatsBefore, fallenBefore, isChosen };
  for (const perk of perks) perk.afterShove?.(done, world);
}

/** Mario shoves a neighbour, and stays where he is. */
class ShoveAction extends DirectedAction implements MenuAction {
  readonly verb = "shove";

  constructor(
    private readonly target: GameActor,
    readonly direction: Direction,
  ) {
    super();
  }

  execute(world: AdventureWorld): void {
    shoveWithPerks(this.target, this.direction, world, { isChosen: true });
  }

  offer(): Offer {
    return { type: "shove", direction: this.direction, target: this.target.appearance };
  }
}

/** Mario's shove breaks a brick, or sets off a block. */
export class ShoveGroundAction extends DirectedAction implements MenuAction {
  readonly verb = "shove";

  constructor(
    private readonly tile: Tile,
    readonly direction: Direction,
  ) {
    super();
  }

  execute(world: AdventureWorld): void {
    smash(this.tile, world);
  }

  offer(): Offer {
    return { type: "shove", direction: this.direction, target: this.tile.ground.appearance };
  }
}

export const shoveActions = fromNeighbours((actor, direction) =>
  isShovable(actor) ? [new ShoveAction(actor, direction)] : [],
);
