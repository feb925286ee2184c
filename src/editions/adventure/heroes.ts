import { DIRECTIONS, opposite } from "../../engine/geometry";
import { MoveAction } from "../../game/actions/move-action";
import { Mario, MARIO, type MarioConfig } from "../../game/actors/mario";
import { DEFAULT_HERO, type Edition, type Hero } from "../../game/content/edition";
import { defineKind } from "../../game/content/kind";
import { ruleTable, type Numbers } from "../../game/content/rules";
import { Status } from "../../game/status";
import type { GameArchive, Tile } from "../../game/types";
import { isSolid } from "../../game/world/tiles";
import type { AdventureWorld } from "./adventure-world";
import { CHARGES } from "./rules/charges";
import type { Perk } from "./rules/perk";
import { ShoveGroundAction, shoveWithPerks } from "./rules/shove";

/** With `quirks` at 0, no hero is moved by his own shove. */
export const HERO = ruleTable("hero", { quirks: 1 });

interface TacticalMarioConfig extends MarioConfig {
  readonly charges: Numbers<"most" | "start">;
}

/** The player in the adventure, whichever hero he is. */
export class TacticalMario extends Mario<TacticalMarioConfig> {
  /** The turns until he can leap again. */
  leapIn = 0;
  /** The throws that he has made with his present power-up, if the world limits them. */
  throwsMade = 0;
  charges = this.startingCharges;

  get mostCharges(): number {
    return this.config.charges.most;
  }

  get usesCharges(): boolean {
    return this.mostCharges > 0;
  }

  get canPayForThrow(): boolean {
    return !this.usesCharges || this.charges > 0;
  }

  get canGainCharge(): boolean {
    return this.charges < this.mostCharges;
  }

  override leaveLevel(): void {
    super.leaveLevel();
    this.leapIn = 0;
    // A save leaves this default out, so he arrives with what the next level starts him with.
    this.charges = this.startingCharges;
    const perks: readonly Perk[] = this.effects.map(({ effect }) => effect);
    for (const perk of perks) perk.onLeaveLevel?.(this);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.leapIn = archive.count("leapIn", this.leapIn);
    this.throwsMade = archive.count("throwsMade", this.throwsMade);
    this.charges = archive.count("charges", this.charges, { default: this.startingCharges });
  }

  private get startingCharges(): number {
    return Math.min(this.config.charges.start, this.mostCharges);
  }
}

export const mario = defineKind(TacticalMario, {
  ...MARIO,
  numbers: { hp: 3, coins: 0 },
  about: "you",
  configure: (_, rules) => ({ charges: rules.of(CHARGES) }),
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

/** Wario can shove his way through a brick. */
const BRICK_BREAKER: Perk = {
  overcomes: [Status.Breakable],
  actions: ({ mario }) =>
    DIRECTIONS.flatMap((direction) => {
      const tile = mario.location.toward(direction);
      const isBrick = tile?.ground.hasCapability(Status.Breakable) && !tile.actor;
      return tile && isBrick && isSolid(tile) ? new ShoveGroundAction(tile, direction) : [];
    }),
};

/** Wario follows his shove into the tile that it clears. */
const BARGE: Perk = {
  afterShove({ from, isChosen }, world) {
    if (isChosen) stepIfFree(from, world);
  },
};

/** Gives a hero other words and perks in a world that turns the quirks off. */
function withoutQuirks(about: string, perks: readonly Perk[]): NonNullable<Hero["under"]> {
  return function (this: Hero, rules) {
    if (rules.of(HERO).quirks > 0) return this;
    return { ...this, appearance: { ...this.appearance, about }, perks };
  };
}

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
    under: withoutQuirks("you; whoever he leaps over is kicked back", [BACK_KICK]),
  },
  {
    name: "wario",
    appearance: {
      name: "Wario",
      about: "you; he follows his shove into the tile that it clears, and it breaks bricks",
    },
    perks: [BRICK_BREAKER, BARGE],
    under: withoutQuirks("you; his shove breaks bricks", [BRICK_BREAKER]),
  },
];
