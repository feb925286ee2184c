import type { Appearance } from "../../game/appearance";
import type { TilePicture } from "../sprites/tile";
import type { MenuStack } from "./menu-stack";

export interface Entry {
  readonly label: string;
  /** Short facts that are shown in columns beside the label. */
  readonly notes?: readonly string[] | undefined;
  /** A sentence or two that are shown while the entry is selected. */
  readonly about?: string | undefined;
  readonly figure?: Pick<Appearance, "glyph" | "tone">;
  /** This replaces the figure where there are pictures; unless it is usual, only if they are forced. */
  readonly picture?: { readonly tile: TilePicture; readonly isUsual: boolean };
  /** The entry cannot be undone, so the second half of a double click must not choose it. */
  readonly isDestructive?: boolean;
  /** An entry without this action is only there to be read. */
  readonly choose?: (menus: MenuStack) => void;
  readonly remove?: (menus: MenuStack) => void;
}

export type EntryAction = "choose" | "remove";

/** Something that a menu asks the player to type. */
export interface Question {
  /** The answer that the full screen starts with. */
  readonly text: string;
  /** Takes an answer, or refuses it with an InputError. */
  accept(text: string): void;
}

/** One page of the Tab menu, as data. The full screen and the line prompt each draw it. */
export interface Menu {
  readonly title: string;
  /** Lines of text that are shown above the entries. */
  readonly text?: readonly string[];
  readonly entries: readonly Entry[];
  /** A menu with a question has no entries. */
  readonly question?: Question;
  /** The index of the entry that is selected when the menu opens. */
  readonly start?: number;
  /** Whether its rows need the width of a whole screen. */
  readonly isWide?: boolean;
  /** Whether this is the main menu, which is drawn under the game's logo. */
  readonly isMain?: boolean;
}

const DIGITS = 10;

/** The number that chooses an entry. In a menu of exactly ten, the last is 0, as on a keyboard. */
export const numberOf = (index: number, { entries }: Menu): string =>
  String(entries.length === DIGITS ? (index + 1) % DIGITS : index + 1);

export const indexOf = (number: string, menu: Menu): number =>
  menu.entries.findIndex((_, index) => numberOf(index, menu) === number);

/** Makes the action of an entry that leads to another menu. */
export const opensMenu =
  (build: () => Menu) =>
  (menus: MenuStack): void =>
    menus.open(build);
