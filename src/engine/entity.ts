import type { Archive } from "./archive";
import type { Setting } from "./setting";

/** What actors, items and grounds have in common. */
export abstract class Entity<S extends Setting> {
  abstract readonly kind: string;
  abstract readonly appearance: S["appearance"];
  /** Maps keep a running count of each family, so limits on a population cost nothing to check. */
  readonly family: string | undefined = undefined;
  protected readonly capabilities: readonly S["capability"][] = [];

  hasCapability(capability: S["capability"]): boolean {
    return this.capabilities.includes(capability);
  }

  /** Passes every field that can change through the archive. */
  persist?(archive: Archive<S>): void;
}
