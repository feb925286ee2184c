import type { Direction } from "../../../engine/geometry";
import type { ActionSource } from "../../../game/actions/action-sources";
import type { MenuAction } from "../../../game/actions/menu-action";
import type { Mario } from "../../../game/actors/mario";
import type { Ability } from "../../../game/content/edition";
import type { Effect } from "../../../game/effects";
import type { GameEvent } from "../../../game/events";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import type { TacticalMario } from "../heroes";

/** A leap that has just come down. */
interface Landing {
  readonly direction: Direction;
  /** The tiles that Mario leapt over, in order. */
  readonly over: readonly Tile[];
  /** The tile that he aimed at. He stands elsewhere if he bounced. */
  readonly to: Tile;
  readonly hasStomped: boolean;
}

/** A shove that has just been carried out. Its target may have been defeated. */
interface Shove {
  readonly target: GameActor;
  readonly direction: Direction;
  readonly from: Tile;
  /** Where the target came to rest, if it is still on the map. */
  readonly end: Tile | undefined;
  /** How many enemies Mario had defeated before the shove. */
  readonly defeatsBefore: number;
  /** How long the turn's list of the fallen was before the shove. */
  readonly fallenBefore: number;
  /** True if Mario chose the shove from the menu, and false if a perk made it. */
  readonly isChosen: boolean;
}

/** A stomp that its target has just answered. Mario is still in the air. */
interface Stomp {
  readonly tile: Tile;
  readonly hasDefeated: boolean;
}

/** A slide that has just ended. */
interface Slide {
  readonly slider: GameActor;
  readonly direction: Direction;
  /** The tiles that it has been on, from the one where it lay. */
  readonly path: readonly Tile[];
}

/** A blast that has just gone off. */
export interface Blast {
  readonly centre: Tile;
  /** The tiles of the enemies that it defeated. */
  readonly fallen: readonly Tile[];
  /** How long the turn's list of the fallen was before the blast. */
  readonly fallenBefore: number;
}

/** A throw that has just landed. A glide ends where Mario does. */
export interface Thrown {
  readonly direction: Direction;
  readonly end: Tile;
}

/**
 * The hooks by which a hero, a power-up or a badge changes the rules. The verbs, such as the
 * leap, the shove and the blast, call these hooks, and know no perk by name.
 */
export interface Perk extends Ability {
  /** Adds entries to the menu. */
  readonly actions?: ActionSource<AdventureWorld>;
  /** Lets Mario stomp a target that he otherwise could not. */
  mayStomp?(target: GameActor): boolean;
  afterStomp?(stomp: Stomp, world: AdventureWorld): void;
  onLanding?(landing: Landing, world: AdventureWorld): void;
  beforeShove?(target: GameActor, direction: Direction, world: AdventureWorld): void;
  /** May send the target of a shove farther, before `afterShove` sees where it came to rest. */
  followThrough?(shove: Pick<Shove, "target" | "direction" | "from">, world: AdventureWorld): void;
  afterShove?(shove: Shove, world: AdventureWorld): void;
  afterSlide?(slide: Slide, world: AdventureWorld): void;
  afterBlast?(blast: Blast, world: AdventureWorld): void;
  afterThrow?(thrown: Thrown, world: AdventureWorld): void;
  /** Runs at each defeat that pays. `length` counts only those. */
  onChain?(length: number, world: AdventureWorld): void;
  /** Runs as Mario goes on to the next level of a run. */
  onLeaveLevel?(mario: TacticalMario): void;
  /** Returns true to turn aside a blow that would take a heart. */
  blocksDamage?(blow: GameEvent, world: AdventureWorld): boolean;
  /** Runs after Mario's action, before he collects what lies on his tile. */
  afterChoice?(world: AdventureWorld): void;
  /** Runs after the enemies and devices have acted. */
  afterOthers?(world: AdventureWorld): void;
}

/** The rule of a badge or a power-up: its name, its words, and its hooks or capabilities. */
export type PerkRule = Perk &
  Pick<Effect, "name" | "about"> &
  Partial<Pick<Effect, "grants" | "brings" | "family">>;

const NO_PERKS: readonly Perk[] = [];
/** A list of effects is replaced and never changed, so the list itself is a safe key. */
const sortedPerks = new WeakMap<Mario["effects"], readonly Perk[]>();

/** Mario's perks in the edition's order, whenever he gained them. The hero's own come last. */
export function perksOf({ mario, content }: AdventureWorld): readonly Perk[] {
  const heroPerks = content.player.perks ?? NO_PERKS;
  if (mario.effects.length === 0) return heroPerks;
  let perks = sortedPerks.get(mario.effects);
  if (!perks) {
    const order = content.effects;
    const gained = mario.effects.map(({ effect }) => effect);
    perks = [...gained.sort((a, b) => order.indexOf(a) - order.indexOf(b)), ...heroPerks];
    sortedPerks.set(mario.effects, perks);
  }
  return perks;
}

export function perkActions(world: AdventureWorld, ways?: readonly Direction[]): MenuAction[] {
  const found: MenuAction[] = [];
  for (const { actions } of perksOf(world)) if (actions) found.push(...actions(world, ways));
  return found;
}
