import { widthOf, wrap } from "../../support/cells";
import { quote } from "../../support/user-text";
import { indexOf, numberOf, type Entry, type Menu } from "../home/menu";
import type { Walk } from "../home/walk";
import { table } from "../wording/table";

/** The menu that a walk is at, for a line prompt. */
export function menuText(walk: Walk, width = Infinity): string[] {
  const { menu, said, hasGame, isAtFront } = walk;
  const { title, text = [], entries } = menu;
  const words = [
    ...(entries.some(({ choose }) => choose) ? ["a number"] : []),
    ...(entries.some(({ remove }) => remove) ? ["remove and a number"] : []),
    ...(isAtFront && !hasGame ? [] : [isAtFront ? "back for the game" : "back"]),
  ];
  return [
    "",
    title,
    ...text,
    ...linesOf(
      entries.map((entry, index) => rowOf(entry, index, menu)),
      width,
    ),
    ...(said === undefined ? [] : [said]),
    `Type ${words.join(", ")}, or q to quit.`,
  ];
}

const NARROWEST = 20;

/** A table whose last column is broken to fit. */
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

/** A prompt has no entry that the player is on, so a row that has the room says all. */
function rowOf(entry: Entry, index: number, menu: Menu): [string, string, string] {
  const { figure, label, notes = [], about = "" } = entry;
  if (figure) return [figure.glyph, label, about];
  const facts = notes.filter((note) => note !== "").join(", ");
  const more = menu.isFront === true || menu.isWide === true ? "" : about;
  return [
    `${numberOf(index, menu)}:`,
    label,
    [facts, more].filter((part) => part !== "").join(". "),
  ];
}

/** Carries out a line that is not empty. Says whether it is a wish to quit. */
export function obeyInMenu(line: string, walk: Walk): boolean {
  const typed = line.trim().toLowerCase();
  const { menu } = walk;
  if (["q", "quit", "exit"].includes(typed)) return true;
  const [, removal, name = ""] = /^((?:remove|x)\s*(?=\d))?(.*)$/s.exec(typed) ?? [];
  const deed = removal ? "remove" : "choose";
  const byLabel = menu.entries.findIndex(({ label }) => label.toLowerCase() === name);
  const index = byLabel < 0 ? indexOf(name, menu) : byLabel;
  if (typed === "b" || typed === "back") walk.back();
  else if (typed === "home") while (!walk.isAtFront) walk.back();
  else if (menu.entries[index]?.[deed]) {
    walk.moveTo(index);
    walk.act(deed);
  } else
    walk.said = ["?", "help"].includes(typed)
      ? undefined
      : `${quote(line.trim())} is not a choice here.`;
  return false;
}
