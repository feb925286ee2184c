// The library's whole surface, and JSON mode's frame. The package ships this file as its types.
// It is a promise to other programs: only ever add.

export interface GameOptions {
  /** A bundled world, a puzzle, "random" or "adventure". The default is "classic". */
  readonly map?: string | undefined;
  /** In place of `map`: the text of a world file or a run file. */
  readonly world?: string | undefined;
  /** The default is "1", because the library draws on no clock and no chance of its own. */
  readonly seed?: string | number | undefined;
  /** In a run: who is played. */
  readonly hero?: string | undefined;
  /** In a run: how hard it is, from 1. */
  readonly rank?: number | undefined;
}

/** Starts a game. A wrong option, or a fault in the world, throws an error that names it. */
export declare function newGame(options?: GameOptions): Game;

/** Opens the text of a game file at its last turn. A damaged one throws, and names the line. */
export declare function loadGame(text: string): Game;

export interface Game {
  /** What a player sees now. */
  frame(): Frame;
  /** Plays one turn, and returns the next frame. A refused id throws, and changes nothing. */
  step(id: string): Frame;
  /** The ids that `step` takes now; none once the game is over. */
  choices(): string[];
  /** An independent copy. The same choices give the same game in both, dice and all. */
  fork(): Game;
  /** The text of a game file, which `loadGame`, `resume` and `replay` open. */
  save(): string;
}

/** The default export of a module for `simulate --bot`. It chooses; the caller plays. */
export type Bot = (game: Game) => string | Promise<string>;

/** From 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Frame {
  /** From 1. The last frame keeps the number of the turn that ended the game. */
  readonly turn: number;
  readonly outcome: "playing" | "won" | "lost";
  readonly seed: string;
  readonly edition: string;
  readonly goal: string;
  /** Only in a run. */
  readonly level?: { readonly number: number; readonly name: string };
  /** The turns left, if there is a clock. */
  readonly timeLeft?: number;
  /** Only in a puzzle. */
  readonly par?: number;
  /** Only in a puzzle. */
  readonly name?: string;
  readonly zone: string;
  /** Mario's zone, one string a row. */
  readonly rows: readonly string[];
  /** The same without actors and items. */
  readonly ground: readonly string[];
  readonly mario: Mario;
  /** All others in the zone, oldest first. */
  readonly actors: readonly Actor[];
  /** In the adventure: the tiles that are about to be struck. */
  readonly marked?: readonly Point[];
  readonly items: readonly (Point & { readonly kind: string })[];
  /** For people. They may be reworded. */
  readonly messages: readonly string[];
  /** What happened in the last turn. */
  readonly events: readonly GameEvent[];
  /** The turns that led from the frame before to this one. */
  readonly played: readonly {
    readonly turn: number;
    readonly action: string;
    readonly events: readonly GameEvent[];
  }[];
  /** It also lists what Toad sells and Mario cannot afford, which `choices` leaves out. */
  readonly menu: readonly MenuEntry[];
  /** Only in the last frame. */
  readonly summary?: readonly string[];
}

export interface Mario extends Point {
  readonly hp: number;
  readonly maxHp: number;
  readonly coins: number;
  readonly statuses: readonly string[];
  /** In the adventure, oldest first. */
  readonly badges?: readonly string[];
  readonly inventory: readonly string[];
  /** For each status that runs out. */
  readonly turnsLeft: Readonly<Record<string, number>>;
  /** In the adventure: the turns until he can leap. */
  readonly leapIn?: number;
  /** In the adventure: the throws left of a power-up that has only so many. */
  readonly throwsLeft?: number;
  readonly power: number;
  /** Newest last. */
  readonly bottle: readonly ("health" | "power")[];
}

export interface ActorRef {
  readonly id: number;
  readonly kind: string;
}

export interface Actor extends ActorRef, Point {
  readonly hp: number;
  readonly maxHp: number;
  /** In the adventure: its next move in a word, if Mario stays. */
  readonly intent?: string;
  /** In the adventure: the turns left of a fuse, a sleep or a rest. */
  readonly timer?: number;
  readonly heading?: string;
}

export interface MenuEntry {
  readonly id: string;
  readonly key: string;
  readonly label: string;
  /** The most HP that the turn can cost. In the adventure it is exact. */
  readonly harm: number;
  /** In the adventure: the enemies that fall in the turn. */
  readonly defeats?: number;
  /** Present if Mario would gain nothing by it, as by a mushroom at full health. */
  readonly wasted?: true;
  /** Present if it leaves a level of a run with items on the ground. These are their kinds. */
  readonly leavesBehind?: readonly string[];
}

/** docs/json.md gives the fields of each type. The commonest are named here. */
export interface GameEvent {
  readonly type: string;
  readonly actor?: ActorRef;
  readonly attacker?: ActorRef;
  readonly target?: ActorRef;
  readonly damage?: number;
  readonly cause?: string;
  readonly item?: string;
  readonly [field: string]: unknown;
}
