// This file declares the whole library and JSON mode's frame. The package ships it as its types.
// Other programs rely on it, so a release may add to it but never change or remove anything.

export interface GameOptions {
  /** The name of a bundled world or puzzle, "random", "quest" or "adventure". The default is "classic". */
  readonly map?: string | undefined;
  /** The text of a world file or a run file, to be played in place of `map`. */
  readonly world?: string | undefined;
  /** The default is "1", because the library reads no clock and has no randomness of its own. */
  readonly seed?: string | number | undefined;
  /** The hero to play in a run. The default is "mario". */
  readonly hero?: string | undefined;
  /** The difficulty of a run. It counts from 1, which is the default. */
  readonly rank?: number | undefined;
  /** The level of a run at which to begin. Such a game is practice, and has no score. */
  readonly level?: number | undefined;
}

/** Starts a game. A wrong option, or a fault in the world, throws an error that names it. */
export declare function newGame(options?: GameOptions): Game;

/** Opens the text of a game file at its last turn. If the file is damaged, the error names the line. */
export declare function loadGame(text: string): Game;

/** Every intent and every type of event that this release has. */
export declare const intents: readonly Intent[];
export declare const eventTypes: readonly EventType[];

export interface Game {
  /** Returns what a player sees now. */
  frame(): Frame;
  /** Plays one turn, and returns the next frame. A refused id throws, and changes nothing. */
  step(id: string): Frame;
  /** Lists the ids that `step` takes now. The list is empty once the game is over. */
  choices(): string[];
  /** Returns the built-in bot's choice, as the `hint` command does. It throws once the game is over. */
  hint(): Hint;
  /** Returns a text that two games of one world share only if they play on alike. */
  key(): string;
  /** Returns the facts of each kind of actor, item and ground, by its id. */
  kinds(): Record<string, KindFacts>;
  /** Makes an independent copy. The same choices give the same game in both, dice included. */
  fork(): Game;
  /** Returns the text of a game file, which `loadGame`, `resume` and `replay` can open. */
  save(): string;
}

/**
 * A module for `simulate --bot` exports a bot by default. It returns an id, and the caller plays
 * it.
 */
export type Bot = (game: Game) => string | Promise<string>;

export interface Hint {
  readonly id: string;
  /** The reason is for people to read. */
  readonly why: string;
}

/** What holds for every thing of a kind, before any badge or trait. */
export interface KindFacts {
  readonly id: string;
  readonly type: "actor" | "item" | "ground";
  readonly glyph: string;
  readonly name: string;
  readonly about: string;
  /** Mario cannot walk onto its tile. */
  readonly blocks: boolean;
  readonly blocksLeaps: boolean;
  /** Whatever is shoved onto it and cannot fly is gone. */
  readonly bottomless: boolean;
  readonly hostile: boolean;
  readonly boss: boolean;
  readonly flies: boolean;
  /** It can be stomped at some times, as a boss can while it lies open. An actor tells whether now. */
  readonly stompable: boolean;
  readonly shovable: boolean;
}

/** A tile's position. Both numbers count from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Frame {
  /** Turns count from 1. The last frame keeps the number of the turn that ended the game. */
  readonly turn: number;
  readonly outcome: "playing" | "won" | "lost";
  readonly seed: string;
  readonly edition: string;
  readonly goal: string;
  /** How the goal and the bonus stand. Only a room has it. */
  readonly objective?: Objective;
  /** Who is played, such as "mario". */
  readonly hero: string;
  /** Only a run has a rank. */
  readonly rank?: number;
  readonly resetsLeft: number;
  /** Whether this is Toad's house in a run. */
  readonly shop: boolean;
  /** A quest has an offer while a pick is open. Its options are then the only choices. */
  readonly offer?: Offer;
  readonly needs: Needs;
  /** The flags and exits of Mario's zone, in reading order. */
  readonly exits: readonly Exit[];
  readonly pipes: readonly Pipe[];
  /** The price of each kind that Toad sells. It is empty unless he is in Mario's zone. */
  readonly prices: Readonly<Record<string, number>>;
  /** Only a run has levels. */
  readonly level?: { readonly number: number; readonly name: string };
  /** The turns left on the clock. It is absent if the world has no clock. */
  readonly timeLeft?: number;
  /** The fewest turns in which a puzzle can be won unhurt. Only a puzzle has it. */
  readonly par?: number;
  /** The puzzle's name. Only a puzzle has it. */
  readonly name?: string;
  readonly zone: string;
  /** The map of Mario's zone, with one string for each row. */
  readonly rows: readonly string[];
  /** The same map without its actors and items. */
  readonly ground: readonly string[];
  readonly mario: Mario;
  /** Every actor in the zone except Mario, oldest first. */
  readonly actors: readonly Actor[];
  /** The tiles that are about to be struck. Only the adventure has them. */
  readonly marked?: readonly Point[];
  readonly items: readonly (Point & { readonly kind: string })[];
  /** These sentences are for people to read, and a later release may reword them. */
  readonly messages: readonly string[];
  /** What happened in the last turn. */
  readonly events: readonly GameEvent[];
  /** The turns that led from the frame before to this one. */
  readonly played: readonly {
    readonly turn: number;
    readonly action: string;
    readonly events: readonly GameEvent[];
  }[];
  /** The menu also lists what Toad sells and Mario cannot afford, which `choices` leaves out. */
  readonly menu: readonly MenuEntry[];
  /** The lines that sum up a finished game. Only the last frame has them. */
  readonly summary?: readonly string[];
}

/** The turns in these counts are those in which the enemies act. */
export interface Objective {
  /** The same word as the frame's `goal`. */
  readonly kind: string;
  /** A line for people to read, which a later release may reword. */
  readonly text: string;
  /** The enemies, hits or coins that are still needed. */
  readonly left?: number;
  /** The turns until a hold-out is won, the time for the coins is up, or the lava takes Mario's tile. */
  readonly turnsLeft?: number;
  /** The turns until the next wave lands. */
  readonly waveIn?: number;
  /** The steps from the thief to his pipe. */
  readonly steps?: number;
  /** The tiles of whatever Mario must beat, take, guard or reach. */
  readonly targets: readonly Point[];
  readonly bonus?: {
    readonly kind: string;
    readonly state: "open" | "earned" | "lost";
    readonly coins: number;
    readonly text: string;
  };
}

/** What the goal still needs. */
export interface Needs {
  /** The next thing to do, in words for people. */
  readonly text: string;
  /** The keys that Mario has yet to take. */
  readonly keys: number;
  /** The enemies that he has yet to defeat. */
  readonly enemies: number;
}

export interface Exit extends Point {
  /** No key or enemy keeps it shut. */
  readonly open: boolean;
  readonly label?: string;
  /** This is absent if the exit ends the game. */
  readonly leadsTo?: {
    readonly number: number;
    readonly name: string;
    readonly shop: boolean;
    readonly boss: boolean;
  };
  /** The kinds of the items that wait in that level, and how many more enemies it has for them. */
  readonly prize?: {
    readonly label: string;
    readonly items: readonly string[];
    readonly extraEnemies: number;
  };
}

export interface Pipe extends Point {
  /** The name of the zone that it leads to, or null if it leads nowhere. */
  readonly zone: string | null;
}

export interface Offer {
  readonly kind: OrLater<"road" | "badge" | "swap" | "power-up" | "shop" | "sell" | "bargain">;
  readonly options: readonly OfferOption[];
  /** In a swap, the badge that Mario is making room for. */
  readonly incoming?: string;
}

/** A badge, a power-up or a heart that is on offer. */
export interface Goods {
  /** This is absent if it is free. */
  readonly price?: number;
  /** The badge's name, as in `mario.badges`. */
  readonly badge?: string;
  readonly family?: string;
  readonly rare?: boolean;
  /** The power-up's kind. */
  readonly powerUp?: string;
}

/** docs/json.md says which fields each type of option has. */
export interface OfferOption extends Goods {
  /** `step` takes this id, unless Mario cannot pay the price. */
  readonly id: string;
  readonly label: string;
  readonly type: OrLater<
    | "room"
    | "shop"
    | "bargain"
    | "badge"
    | "power-up"
    | "heart"
    | "slot"
    | "deal"
    | "give-up"
    | "pass"
    | "sell"
    | "back"
    | "leave"
  >;
  /** The coins that Mario gets. */
  readonly coins?: number;
  readonly tier?: OrLater<"room" | "fortress" | "finale">;
  readonly goal?: string;
  readonly bonus?: string;
  readonly enemies?: readonly {
    readonly kind: string;
    readonly count: number;
    readonly trait?: string;
  }[];
  readonly reward?: Reward;
  readonly wares?: readonly (Goods & { readonly type: string })[];
  readonly deals?: readonly Deal[];
  readonly deal?: Deal;
}

export interface Reward {
  readonly type: OrLater<
    "badges" | "rare-badges" | "heart" | "heart-and-badges" | "coins" | "power-up" | "nothing"
  >;
  readonly coins?: number;
  readonly powerUp?: string;
}

export interface Deal {
  readonly name: string;
  readonly gain: Terms;
  readonly cost: Terms;
}

/** One side of a deal: how many of each thing are gained, or are given up. */
export interface Terms {
  readonly hearts: number;
  readonly maxHearts: number;
  readonly coins: number;
  readonly slots: number;
  readonly resets: number;
  readonly badges: number;
  readonly rareBadges: number;
  /** Any further change, in words for people. */
  readonly about?: string;
}

export interface Mario extends Point {
  readonly hp: number;
  readonly maxHp: number;
  readonly coins: number;
  readonly statuses: readonly string[];
  /** The badges that Mario wears, oldest first. Only the adventure has them. */
  readonly badges?: readonly string[];
  /** How many badges he can wear. Only a quest has a limit. */
  readonly slots?: number;
  readonly inventory: readonly string[];
  /** The turns left of each status that runs out, by its name. */
  readonly turnsLeft: Readonly<Record<string, number>>;
  /** The turns until Mario can leap. Only the adventure has it. */
  readonly leapIn?: number;
  /** The throws left of a power-up that has a limited number. Only the adventure has it. */
  readonly throwsLeft?: number;
  /** The charges that Mario has, in a world where each throw costs one. */
  readonly charges?: number;
  readonly power: number;
  /** The portions of water in Mario's bottle, with the newest last. */
  readonly bottle: readonly ("health" | "power")[];
}

export interface ActorRef {
  readonly id: number;
  readonly kind: string;
  /** The trait that the actor had when the event happened, if any. */
  readonly trait?: string;
}

export interface Actor extends Omit<ActorRef, "trait">, Point {
  readonly hp: number;
  readonly maxHp: number;
  /** One word for what the actor does next if Mario stays. Only the adventure has it. */
  readonly intent?: OrLater<Intent>;
  /** The turns left of a fuse, a sleep or a rest. Only the adventure has it. */
  readonly timer?: number;
  readonly heading?: string;
  /** An enemy has one of `winged`, `helmeted` and `giant` at most. Without one, this is left out. */
  readonly traits?: readonly string[];
  /** This is present if a neighbour protects the enemy from stomps and strikes. */
  readonly shielded?: boolean;
  /** Whether Mario could stomp it as it is now. Only the adventure has it. */
  readonly stompable?: boolean;
  /** The actor's tile after a `wait`, or null if it would be gone. Only the adventure has it. */
  readonly next?: Point | null;
}

export interface MenuEntry {
  readonly id: string;
  readonly key: string;
  readonly label: string;
  /** The most HP that the turn can cost. In the adventure it is exact. */
  readonly harm: number;
  /** The coins that the choice costs, if it is a purchase. */
  readonly price?: number;
  /** How many enemies are defeated in the turn. Only the adventure has it. */
  readonly defeats?: number;
  /**
   * This is present if the choice costs nothing now, but every choice after it hurts, except the
   * reset. Only the adventure has it, and its puzzles do not.
   */
  readonly corners?: true;
  /** This is present if the choice fails the room's goal. */
  readonly fails?: true;
  /** This is present if Mario would gain nothing, as from a mushroom at full health. */
  readonly wasted?: true;
  /** If the choice leaves a level of a run with items on the ground, these are their kinds. */
  readonly leavesBehind?: readonly string[];
}

/** docs/json.md gives the fields of each type of event. The most common ones are declared here. */
export interface GameEvent {
  readonly type: OrLater<EventType>;
  readonly actor?: ActorRef;
  readonly attacker?: ActorRef;
  readonly target?: ActorRef;
  readonly damage?: number;
  readonly cause?: string;
  readonly item?: string;
  readonly [field: string]: unknown;
}

/** An editor completes the known words. Any other text fits too, since a later release may add words. */
export type OrLater<Known extends string> = Known | (string & Record<never, never>);

// `npm run tables` writes the two lists below. docs/json.md gives the meaning of each word.

export type Intent =
  | "aim"
  | "bite"
  | "breathe"
  | "cast"
  | "charge"
  | "chase"
  | "doze"
  | "drop"
  | "escape"
  | "explode"
  | "fall"
  | "fire"
  | "flee"
  | "fly"
  | "frozen"
  | "fuse"
  | "guard"
  | "hatch"
  | "hide"
  | "hover"
  | "light"
  | "line-up"
  | "lunge"
  | "maul"
  | "open"
  | "patrol"
  | "pounce"
  | "pull"
  | "raid"
  | "rally"
  | "reload"
  | "rest"
  | "return"
  | "rise"
  | "shoot"
  | "shove"
  | "sink"
  | "sleep"
  | "stay"
  | "strike"
  | "summon"
  | "sweep"
  | "wait"
  | "wake";

export type EventType =
  | "aimed"
  | "appeared"
  | "attacked"
  | "badge-gained"
  | "badge-lost"
  | "badge-worked"
  | "bargained"
  | "blasted"
  | "blinked"
  | "bonus-earned"
  | "bonus-lost"
  | "bonus-paid"
  | "bought"
  | "bounced"
  | "braced"
  | "broke"
  | "carried"
  | "chained"
  | "changed"
  | "charged"
  | "climbed"
  | "collected"
  | "consumed"
  | "defeated"
  | "deflected"
  | "drank"
  | "dropped"
  | "emerged"
  | "entered"
  | "escaped"
  | "exploded"
  | "faded"
  | "fell"
  | "filled"
  | "fired"
  | "goal-failed"
  | "goal-met"
  | "healed"
  | "hid"
  | "hit"
  | "hurry"
  | "hurt"
  | "ignited"
  | "jumped"
  | "landed"
  | "lava-rose"
  | "leapt"
  | "left"
  | "lit"
  | "lost"
  | "lunged"
  | "missed"
  | "moved"
  | "offered"
  | "opened"
  | "paid"
  | "picked-up"
  | "placed"
  | "popped"
  | "read"
  | "received"
  | "reset"
  | "resumed"
  | "returned"
  | "rewarded"
  | "said"
  | "shielded"
  | "shifted"
  | "shoved"
  | "slid"
  | "smashed"
  | "spent"
  | "staggered"
  | "status-fading"
  | "status-gained"
  | "status-lost"
  | "stomped"
  | "struck"
  | "swapped"
  | "threw"
  | "tipped"
  | "trait-lost"
  | "trampled"
  | "triggered"
  | "unharmed"
  | "ward-hurt"
  | "warped"
  | "wave-marked"
  | "won";
