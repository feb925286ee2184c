import { DIRECTIONS, opposite } from "../../engine/geometry";
import { MoveAction } from "../../game/actions/move-action";
import { Mario, MARIO } from "../../game/actors/mario";
import { DEFAULT_HERO, type Edition } from "../../game/content/edition";
import { defineKind } from "../../game/content/kind";
import { Status } from "../../game/status";
import type { GameArchive, Tile } from "../../game/types";
import { isSolid } from "../../game/world/tiles";
import type { AdventureWorld } from "./adventure-world";
import type { Perk } from "./rules/perk";
import { ShoveGroundAction, shoveWithPerks } from "./rules/shove";

/** The player in the adventure, whichever hero he is. */
export class TacticalMario extends Mario {
  /** The turns until he can leap again. */
  leapIn = 0;
  /** The throws that he has made with his present power-up, if the world limits them. */
  throwsMade = 0;

  override leaveLevel(): void {
    super.leaveLevel();
    this.leapIn = 0;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.leapIn = archive.count("leapIn", this.leapIn);
    this.throwsMade = archive.count("throwsMade", this.throwsMade);
  }
}

export const mario = defineKind(TacticalMario, {
  ...MARIO,
  numbers: { hp: 3, coins: 0 },
  about: "you",
});

function stepIfFree(tile: Tile | undefined, world: AdventureWorld): void {
  if (tile?.canActorEnter(world.mario)) new MoveAction(world.mario, tile).execute(world);
}

/** Whoever Luigi leaps over is shoved back the way he came. */
const BACK_KICK: Perk = {
  onLanding({ over, direction }, world) {
    for (const { actor } of over) shoveWithPerks(actor, opposite(direction), world);
  },
};

/** Luigi's own shove sends him a tile back. */
const RECOIL: Perk = {
  afterShove({ direction, isChosen }, world) {
    if (isChosen) stepIfFree(world.mario.location.toward(opposite(direction)), world);
  },
};

/** Wario follows his shove into the tile that it clears, and can shove his way through a brick. */
const BARGE: Perk = {
  overcomes: [Status.Breakable],
  actions: ({ mario }) =>
    DIRECTIONS.flatMap((direction) => {
      const tile = mario.location.toward(direction);
      const isBrick = tile?.ground.hasCapability(Status.Breakable) && !tile.actor;
      return tile && isBrick && isSolid(tile) ? new ShoveGroundAction(tile, direction) : [];
    }),
  afterShove({ from, isChosen }, world) {
    if (isChosen) stepIfFree(from, world);
  },
};

/** No hero's perk changes a step or a plain leap, so every hero can cross whatever Mario can. */
export const HEROES: Edition["heroes"] = [
  DEFAULT_HERO,
  {
    name: "luigi",
    appearance: {
      name: "Luigi",
      about: "you; whoever he leaps over is kicked back, and his shove sends him a tile back too",
    },
    perks: [BACK_KICK, RECOIL],
  },
  {
    name: "wario",
    appearance: {
      name: "Wario",
      about: "you; he follows his shove into the tile that it clears, and it breaks bricks",
    },
    perks: [BARGE],
  },
];
