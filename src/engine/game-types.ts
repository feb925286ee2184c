/**
 * The types that a game plugs into the engine. The engine hands them along without looking
 * inside, which is how it runs a game that it knows nothing about.
 */
export interface GameTypes {
  /** The game's subclass of World. */
  world: unknown;
  /** An action as it is offered to the player. */
  choice: unknown;
  /** What a player can learn by looking at a ground. */
  groundFacts: unknown;
  appearance: { readonly glyph: string };
  capability: string;
  /** Something that lends an actor capabilities for a while. */
  effect: { readonly grants: readonly string[] };
}

export type WorldOf<S extends GameTypes> = S["world"];
