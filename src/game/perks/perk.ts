import type { Direction } from "../../engine/geometry";
import type { MenuAction } from "../actions/menu-action";
import type { Mario } from "../actors/mario";
import type { Move } from "../content/edition";
import type { GameEvent } from "../events";
import type { GameActor, Tile } from "../kingdom";
import type { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

/** A leap that has come down. */
interface Landing {
  readonly direction: Direction;
  /** The tiles between its ends, in order. */
  readonly over: readonly Tile[];
  /** Where it was aimed, which is not where Mario is if he bounced. */
  readonly to: Tile;
  readonly hasStomped: boolean;
}

/** A shove that its target has answered. The target may be gone. */
interface Shove {
  readonly target: GameActor;
  readonly direction: Direction;
  readonly from: Tile;
  /** Where it came to rest, if it is still in the game. */
  readonly end: Tile | undefined;
  /** The count of defeats as it was before. */
  readonly defeatsBefore: number;
  /** Whether Mario chose it from the menu. Otherwise a perk made it. */
  readonly isChosen: boolean;
}

/** How a hero, a power-up or a badge changes the rules. The verbs call these, and know no perk. */
export interface Perk {
  /** More entries for the menu. */
  readonly move?: Move;
  /** For the checker: the grounds that may be no obstacle with it. */
  readonly overcomes?: readonly Status[];
  /** This tells the checker that Mario can take a key without standing on it. */
  readonly takesFromBeside?: boolean;
  /** Whether he may stomp what he otherwise could not. */
  mayStomp?(target: GameActor): boolean;
  onLanding?(landing: Landing, world: MarioWorld): void;
  beforeShove?(target: GameActor, direction: Direction, world: MarioWorld): void;
  afterShove?(shove: Shove, world: MarioWorld): void;
  onChain?(length: number, world: MarioWorld): void;
  /** Whether it turns aside a blow that would take a heart. */
  wards?(blow: GameEvent, world: MarioWorld): boolean;
  afterChoice?(world: MarioWorld): void;
  afterOthers?(world: MarioWorld): void;
}

const NONE: readonly Perk[] = [];
/** A list of effects never changes, and a game shares it with all its copies. */
const KNOWN = new WeakMap<Mario["spells"], readonly Perk[]>();

/** In the edition's order, whatever the order in which he gained them, and the hero's own last. */
export function perksOf({ mario, content }: MarioWorld): readonly Perk[] {
  const { spells } = mario;
  const { perks = NONE } = content.player;
  if (spells.length === 0) return perks;
  let known = KNOWN.get(spells);
  if (!known) {
    const { effects } = content;
    const gained = spells.map(({ effect }) => effect);
    known = [...gained.sort((a, b) => effects.indexOf(a) - effects.indexOf(b)), ...perks];
    KNOWN.set(spells, known);
  }
  return known;
}

export const perkMoves: Move = (world) => {
  const actions: MenuAction[] = [];
  for (const { move } of perksOf(world)) if (move) actions.push(...move(world));
  return actions;
};
