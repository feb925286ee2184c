import { DIRECTIONS, opposite } from "../../engine/geometry";
import { BargeAction } from "../actions/fighting/barge-action";
import { MoveAction } from "../actions/moving/move-action";
import { shoveAway } from "../fight/shove";
import type { Tile } from "../kingdom";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { isSolid } from "../world/tiles";
import type { Perk } from "./perk";

// No hero's perk takes away or alters a step or a plain leap, so each can cross whatever Mario can.

function stepIfFree(tile: Tile | undefined, world: MarioWorld): void {
  if (tile?.canActorEnter(world.mario)) new MoveAction(world.mario, tile).execute(world);
}

/** Whoever he leaps over is shoved back the way he came. */
export const BACK_KICK: Perk = {
  onLanding({ over, direction }, world) {
    for (const { actor } of over) shoveAway(actor, opposite(direction), world);
  },
};

/** His own shove sends him a tile back. */
export const RECOIL: Perk = {
  afterShove({ direction, isChosen }, world) {
    if (isChosen) stepIfFree(world.mario.location.toward(opposite(direction)), world);
  },
};

/** He follows his shove into the tile that it clears, and can shove his way through a brick. */
export const BARGE: Perk = {
  overcomes: [Status.Breakable],
  move: ({ mario }) =>
    DIRECTIONS.flatMap((direction) => {
      const tile = mario.location.toward(direction);
      const isBrick = tile?.ground.hasCapability(Status.Breakable) && !tile.actor;
      return tile && isBrick && isSolid(tile) ? new BargeAction(tile, direction) : [];
    }),
  afterShove({ from, isChosen }, world) {
    if (isChosen) stepIfFree(from, world);
  },
};
