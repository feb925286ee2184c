import type { Archive } from "./archive";
import type { GameTypes } from "./game-types";

/** What an entity gets from its kind. All entities of one kind share one Identity. */
export interface Identity<S extends GameTypes> {
  readonly kind: string;
  readonly appearance: S["appearance"];
  readonly capabilities: readonly S["capability"][];
}

/** What actors, items and grounds have in common. */
export abstract class Entity<S extends GameTypes> {
  readonly kind: string;
  /** Maps keep a running count of each family, so limits on a population cost nothing to check. */
  readonly family: string | undefined = undefined;

  constructor(private readonly identity: Identity<S>) {
    this.kind = identity.kind;
  }

  get appearance(): S["appearance"] {
    return this.identity.appearance;
  }

  hasCapability(capability: S["capability"]): boolean {
    return this.identity.capabilities.includes(capability);
  }

  /** Passes every field that can change through the archive. */
  persist?(archive: Archive<S>): void;
}
