import type { Role } from "../../colour/themes";

export type Span = readonly [text: string, role?: Role];
export type Line = readonly Span[];

/** The parts of the side panel that each edition fills in its own way. */
export interface PanelParts {
  /** These lines go under the zone's name. */
  readonly state: readonly Line[];
  /** Fits what Mario carries, and what is around him, into the rows that are left. */
  lists(rows: number): { carried: readonly Line[]; around: readonly Line[] };
  readonly foot: readonly Line[];
}
