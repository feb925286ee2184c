import type { ActiveEffect } from "../../../engine/actor";
import { DIRECTIONS, type Direction } from "../../../engine/geometry";
import type { ActionSource } from "../../../game/actions/action-sources";
import { DirectedAction, type MenuAction } from "../../../game/actions/menu-action";
import { ruleTable, type Numbers, type RuleTable } from "../../../game/content/rules";
import { effectsInSlot, removeEffect, type Effect } from "../../../game/effects";
import type { Missile, Offer } from "../../../game/offers";
import { Status } from "../../../game/status";
import type { GameActor, MarioTypes, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { perksOf, type Perk, type PerkRule, type Thrown } from "./perk";
import { isStrikable } from "./roles";
import { lane } from "./tiles";

/** A power-up is used up after this many throws. With 0 it never is. */
export const THROW_LIMIT = ruleTable("power-up", { throws: 0 });

type PowerUpRule = PerkRule & { readonly actions: ActionSource<AdventureWorld> };

const isStar = ({ grants }: Effect): boolean => grants.includes(Status.Invincible);

/**
 * Makes the effect of a power-up. Mario has one at a time, and loses it with a heart. If he throws
 * by charges he keeps it, and a star only takes over his throw while it lasts.
 */
export function powerUpEffect({ actions, ...rule }: PowerUpRule): Effect & Perk {
  const effect: Effect & Perk = {
    grants: [],
    ...rule,
    slot: "power-up",
    endsWhenHurt: ({ mario }: AdventureWorld) => !mario.usesCharges,

    actions(world, ways) {
      const isOutshone = !isStar(effect) && world.mario.hasCapability(Status.Invincible);
      return isOutshone ? [] : actions(world, ways);
    },

    beforeGain(actor: GameActor, world: AdventureWorld) {
      for (const old of effectsInSlot("power-up", actor)) {
        const isKept = world.mario.usesCharges && isStar(old) !== isStar(this);
        if (old !== this && !isKept) removeEffect(actor, old, world);
      }
      if (actor === world.mario) world.mario.throwsMade = 0;
    },

    isPartlySpent: ({ mario }: AdventureWorld) => mario.throwsMade > 0,

    throwsLeft({ lastTurn }: ActiveEffect<MarioTypes>, { throwLimit, mario }: AdventureWorld) {
      // A power-up that runs out in time, as the star does, has no limit on its throws.
      const isLimited = throwLimit > 0 && lastTurn === 0;
      return isLimited ? Math.max(1, throwLimit - mario.throwsMade) : undefined;
    },
  };
  return effect;
}

/** Pays for a throw. This comes before it lands, so that there is room for the charges that it earns. */
export function spendCharge({ mario }: AdventureWorld): void {
  if (mario.usesCharges) mario.charges--;
}

/** Lets Mario's perks answer a throw that has landed, and counts it. */
export function endThrow(thrown: Thrown, world: AdventureWorld): void {
  for (const perk of perksOf(world)) perk.afterThrow?.(thrown, world);
  countThrow(world);
}

/** Counts a throw against Mario's power-up, and takes the power-up away after its last. */
function countThrow(world: AdventureWorld): void {
  const { mario } = world;
  for (const active of mario.effects) {
    const left = active.effect.throwsLeft?.(active, world);
    if (left === 1) removeEffect(mario, active.effect, world);
    else if (left !== undefined) mario.throwsMade++;
  }
}

/** What a power-up sends down a lane. */
export interface Throw {
  readonly missile: Missile;
  /** It costs no charge. */
  readonly isFree?: boolean;
  /** The part of an open lane that the missile would travel. An empty path is not offered. */
  path(lane: readonly Tile[], world: AdventureWorld): readonly Tile[];
  land(path: readonly Tile[], world: AdventureWorld, direction: Direction): void;
}

/** Sends a missile down its path. No perk takes part, and nothing is paid. */
export function hurl(
  thrown: Throw,
  path: readonly Tile[],
  direction: Direction,
  world: AdventureWorld,
): void {
  const { x, y } = path.at(-1) ?? world.mario.location;
  world.report({ type: "threw", missile: thrown.missile, direction, x, y });
  thrown.land(path, world, direction);
}

class ThrowAction extends DirectedAction implements MenuAction {
  readonly verb = "throw";

  constructor(
    private readonly thrown: Throw,
    readonly direction: Direction,
    private readonly path: readonly Tile[],
  ) {
    super();
  }

  execute(world: AdventureWorld): void {
    const { thrown, direction, path } = this;
    if (!thrown.isFree) spendCharge(world);
    hurl(thrown, path, direction, world);
    endThrow({ direction, end: path.at(-1) ?? world.mario.location }, world);
  }

  offer(): Offer {
    return { type: "throw", missile: this.thrown.missile, direction: this.direction };
  }
}

/** Offers a throw in each direction that has a path. The table gives its reach. */
export const throwActions =
  (table: RuleTable<Numbers<"reach">>, thrown: Throw): ActionSource<AdventureWorld> =>
  (world, ways = DIRECTIONS) => {
    if (!thrown.isFree && !world.mario.canPayForThrow) return [];
    const { reach } = world.content.rules.of(table);
    const found: MenuAction[] = [];
    for (const direction of ways) {
      const path = thrown.path(lane(world.mario.location, direction, reach), world);
      if (path.length > 0) found.push(new ThrowAction(thrown, direction, path));
    }
    return found;
  };

/** Cuts a lane after the first tile that stops the missile. */
export function upTo(lane: readonly Tile[], stops: (tile: Tile) => boolean): readonly Tile[] {
  const last = lane.findIndex(stops);
  return last < 0 ? lane : lane.slice(0, last + 1);
}

export const upToFirstActor = (lane: readonly Tile[]): readonly Tile[] =>
  upTo(lane, ({ actor }) => actor !== undefined);

export const holdsUnstrikableActor = ({ actor }: Tile): boolean =>
  actor !== undefined && !isStrikable(actor);
