import type { Appearance } from "../../game/appearance";
import type { Walk } from "./walk";

export interface Entry {
  readonly label: string;
  /** Short facts, in columns beside the label. */
  readonly notes?: readonly string[] | undefined;
  /** A sentence or two, for the entry that the player is on. */
  readonly about?: string | undefined;
  readonly figure?: Pick<Appearance, "glyph" | "tone">;
  /** It cannot be undone, so the second half of a double click must not choose it. */
  readonly isGrave?: boolean;
  /** Without this, the entry is only there to be read. */
  readonly choose?: (walk: Walk) => void;
  readonly remove?: (walk: Walk) => void;
}

export type Deed = "choose" | "remove";

/** One page of the front door. The full screen and the line prompt each show it in their way. */
export interface Menu {
  readonly title: string;
  /** Said above the entries, or in their place. */
  readonly text?: readonly string[];
  readonly entries: readonly Entry[];
  /** The entry to begin on. */
  readonly start?: number;
  /** Whether its rows need the width of a whole screen. */
  readonly isWide?: boolean;
  /** Whether it stands under the game's name. */
  readonly isFront?: boolean;
}

const DIGITS = 10;

/** As on a keyboard's top row, 0 is the tenth; but not where the numbers go on. */
export const numberOf = (index: number, { entries }: Menu): string =>
  String(entries.length === DIGITS ? (index + 1) % DIGITS : index + 1);

export const indexOf = (number: string, menu: Menu): number =>
  menu.entries.findIndex((_, index) => numberOf(index, menu) === number);

/** For an entry that leads to another menu. */
export const opening =
  (build: () => Menu) =>
  (walk: Walk): void =>
    walk.open(build);
