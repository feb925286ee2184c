import { widthOf, wrap } from "../../../support/cells";
import type { Role } from "../../colour/themes";

export type Span = readonly [text: string, role?: Role];
export type Line = readonly Span[];

export const lengthOf = (line: Line): number =>
  line.reduce((sum, [text]) => sum + widthOf(text), 0);

/** Wraps a text in one colour. Rows after the first are indented by `indent` columns. */
export const linesOf = (text: string, width: number, role: Role, indent = 0): Line[] =>
  wrap(text, width - indent).map((row, index) => [
    [" ".repeat(index > 0 ? indent : 0) + row, role],
  ]);

/** The parts of the side panel that each edition fills in its own way. */
export interface PanelParts {
  /** These lines go under the zone's name. */
  readonly state: readonly Line[];
  /** Fits what Mario carries, and what is around him, into the rows that are left. */
  lists(rows: number): { carried: readonly Line[]; around: readonly Line[] };
  readonly foot: readonly Line[];
}
