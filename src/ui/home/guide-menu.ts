import { printable } from "../../support/user-text";
import { capitalised, count } from "../wording/names";
import { isKind, pictureOf, type GuideChapter, type GuideEntry } from "./guide-entries";
import { opensMenu, type Entry, type Menu } from "./menu";
import type { MenuHost } from "./menu-host";

const SORTS: readonly (readonly [GuideEntry["sort"], string])[] = [
  ["actor", "foes and friends"],
  ["item", "items"],
  ["ground", "grounds"],
  ["trait", "traits"],
  ["goal", "goals"],
];

export function guideMenu(host: MenuHost): Menu {
  const chapters = host.guide();
  const entries = chapters.flatMap(pagesOf);
  const empty = ["You have met nothing yet. Whatever you see in a game is noted here."];
  return { title: "Guide", text: entries.length > 0 ? [] : empty, entries };
}

function pagesOf({ edition, met, unmet, prefersPictures }: GuideChapter): Entry[] {
  return SORTS.flatMap(([sort, words]) => {
    const title = `${capitalised(edition)}: ${words}`;
    const entries = met
      .filter((entry) => entry.sort === sort)
      .map((entry) => entryFor(entry, prefersPictures));
    if (entries.length === 0) return [];
    return {
      label: title,
      notes: [`${entries.length} met`],
      about:
        unmet === 0
          ? `You have met all that ${edition} has.`
          : `In all, ${edition} has ${count(unmet, "more kind")} to meet.`,
      choose: opensMenu(() => ({ title, entries, isWide: true })),
    };
  });
}

function entryFor(entry: GuideEntry, isUsual: boolean): Entry {
  const { glyph, tone, name, about, numbers } = entry;
  const words = printable(about);
  return {
    figure: { glyph: printable(glyph), tone },
    ...(isKind(entry) && { picture: { tile: pictureOf(entry), isUsual } }),
    label: printable(name),
    notes: [words],
    about: [words, printable(numbers)]
      .filter((part) => part !== "")
      .map((part) => `${capitalised(part)}.`)
      .join(" "),
  };
}
