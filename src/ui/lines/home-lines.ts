import { widthOf, wrap } from "../../support/cells";
import { quote } from "../../support/user-text";
import { indexOf, numberOf, type Entry, type Menu } from "../home/menu";
import type { MenuStack } from "../home/menu-stack";
import { table } from "../wording/table";
import { isQuit } from "./commands";

/** The open menu, as text for a line prompt. */
export function menuText(menus: MenuStack, width = Infinity): string[] {
  const { menu, message, hasGame, isAtRoot } = menus;
  const { title, text = [], entries } = menu;
  const words = [
    ...(entries.some(({ choose }) => choose) ? ["a number"] : []),
    ...(entries.some(({ remove }) => remove) ? ["remove and a number"] : []),
    ...(isAtRoot && !hasGame ? [] : [isAtRoot ? "back for the game" : "back"]),
  ];
  return [
    "",
    title,
    ...text,
    ...linesOf(
      entries.map((entry, index) => rowOf(entry, index, menu)),
      width,
    ),
    ...(message === undefined ? [] : [message]),
    menu.question ? "Type it, and press Enter." : `Type ${words.join(", ")}, or q to quit.`,
  ];
}

const NARROWEST = 20;

/** Lays out a table, and wraps its last column to fit the width. */
function linesOf(rows: readonly (readonly [string, string, string])[], width: number): string[] {
  const widest = (column: 0 | 1): number =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0);
  const room = Math.max(NARROWEST, width - widest(0) - widest(1) - 5);
  return table(
    rows.flatMap(([key, label, words]) =>
      wrap(words, room).map((line, row) => (row === 0 ? [key, label, line] : ["", "", line])),
    ),
  );
}

/** A prompt has no highlighted entry, so each row includes its description if the menu has room. */
function rowOf(entry: Entry, index: number, menu: Menu): [string, string, string] {
  const { figure, label, notes = [], about = "" } = entry;
  if (figure) return [figure.glyph, label, about];
  const facts = notes.filter((note) => note !== "").join(", ");
  const more = menu.isMain === true || menu.isWide === true ? "" : about;
  return [
    `${numberOf(index, menu)}:`,
    label,
    [facts, more].filter((part) => part !== "").join(". "),
  ];
}

/** Carries out a line, and returns whether the player wants to quit. */
export function runMenuCommand(line: string, menus: MenuStack): boolean {
  const typed = line.trim().toLowerCase();
  const { menu } = menus;
  if (menu.question) {
    menus.answer(line);
    return false;
  }
  if (isQuit(line)) return true;
  const [, removal, name = ""] = /^((?:remove|x)\s*(?=\d))?(.*)$/s.exec(typed) ?? [];
  const action = removal ? "remove" : "choose";
  const byLabel = menu.entries.findIndex(({ label }) => label.toLowerCase() === name);
  const index = byLabel < 0 ? indexOf(name, menu) : byLabel;
  if (typed === "b" || typed === "back") menus.back();
  else if (typed === "home") while (!menus.isAtRoot) menus.back();
  else if (menu.entries[index]?.[action]) {
    menus.select(index);
    menus.act(action);
  } else
    menus.message = ["?", "help"].includes(typed)
      ? undefined
      : `${quote(line.trim())} is not a choice here.`;
  return false;
}
