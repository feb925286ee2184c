import type { Hero } from "../../game/content/edition";
import { recordOf } from "../../playthrough/scores/puzzles";
import type { Score } from "../../playthrough/scores/scores";
import { ADVENTURE, RANDOM } from "../../playthrough/worlds";
import { isLesson } from "../wording/lessons";
import { capitalised, count } from "../wording/names";
import { bestText } from "../wording/records/scores";
import type { Card, House, Wish } from "./house";
import { opening, type Entry, type Menu } from "./menu";
import type { Walk } from "./walk";

export const starting =
  (house: House, wish: Wish) =>
  (walk: Walk): void => {
    house.start(wish);
    walk.play();
  };

const winsOf = (house: House): Score[] => house.scores().filter(({ outcome }) => outcome === "won");
const wonText = (win: Score | undefined): string =>
  win ? `won in ${count(win.turns, "turn")}` : "";

export function heroMenu(house: House): Menu {
  const { heroes } = house.adventure().content.edition;
  const entries = heroes.map((hero, index): Entry => {
    const twist = hero.appearance?.about?.replace(/^you; /, "");
    return {
      label: capitalised(hero.name),
      notes: [index === 0 ? "best for a first run" : "a twist on the rules"],
      about: twist ? `${capitalised(twist)}.` : "He steps, shoves and leaps by the plain rules.",
      choose: opening(() => rankMenu(house, hero)),
    };
  });
  return { title: "Adventure: who will you be?", entries };
}

function rankMenu(house: House, hero: Hero): Menu {
  const ranks = house.adventure().rank;
  const runs = house.scores().filter((it) => it.map === ADVENTURE && it.hero === hero.name);
  const entries = ranks.map(({ about }, index): Entry => {
    const isWon = runs.some(({ rank, outcome }) => rank === index + 1 && outcome === "won");
    const all = ranks.slice(1, index + 1).map((rank) => rank.about);
    return {
      label: `Rank ${index + 1}`,
      notes: [index > 1 ? `and ${about}` : about, isWon ? "won" : ""],
      about:
        index === 0 ? "Begin here. Each rank adds a handicap." : `${capitalised(all.join("; "))}.`,
      choose: starting(house, { map: ADVENTURE, hero: hero.name, rank: index + 1 }),
    };
  });
  return { title: `Adventure as ${capitalised(hero.name)}: how hard?`, entries };
}

/** A daily that is under way is gone on with, and not begun again. */
export function dailyMenu(house: House): Menu {
  const { today } = house;
  const saves = house.isSaving ? house.saves() : [];
  const daily = (map: string, label: string, about: string): Entry => {
    const begun = saves.find(
      ({ header, outcome }) =>
        header?.daily && header.map === map && header.seed === today && !outcome,
    );
    const best = house.scores().find((score) => score.map === map && score.seed === today);
    const result = best ? `${best.outcome} in ${count(best.turns, "turn")}` : "not played yet";
    const goOn = (walk: Walk): void => {
      if (begun) house.resume(begun);
      else house.start({ map, isDaily: true });
      walk.play();
    };
    return {
      label,
      about,
      notes: [begun ? `go on from turn ${begun.turn}` : result],
      choose: goOn,
    };
  };
  return {
    title: `Daily: ${today}`,
    entries: [
      daily(
        ADVENTURE,
        "Today's adventure",
        "A whole run as Mario, with a few lines to share at its end.",
      ),
      daily(RANDOM, "Today's classic world", "A generated forest, with a pipe to Bowser."),
    ],
  };
}

export function solvedText(house: House): string {
  const [puzzles, scores] = [house.puzzles(), house.scores()];
  const solved = puzzles.filter((puzzle) => recordOf(puzzle, scores) !== undefined);
  return `${solved.length} of ${puzzles.length} solved`;
}

export function puzzleMenu(house: House): Menu {
  const [puzzles, scores] = [house.puzzles(), house.scores()];
  const bests = puzzles.map((puzzle) => recordOf(puzzle, scores));
  const entries = puzzles.map(({ map, name, description, par = 0 }, index): Entry => {
    const best = bests[index];
    return {
      label: name,
      notes: [`par ${par}`, best === undefined ? "" : `best ${bestText(best)}`],
      about: description,
      choose: starting(house, { map }),
    };
  });
  return { title: `Puzzles: ${solvedText(house)}`, entries, start: bests.indexOf(undefined) };
}

function entriesFor(cards: readonly Card[], house: House): Entry[] {
  const wins = winsOf(house);
  return cards.map(({ map, name, description }) => ({
    label: name,
    notes: [wonText(wins.find((win) => win.map === map))],
    about: description,
    choose: starting(house, { map }),
  }));
}

export function lessonMenu(house: House): Menu {
  const primers = house
    .puzzles()
    .slice(0, 1)
    .map((card) => ({
      ...card,
      name: "The adventure's moves",
      description: "The first puzzle. Each one teaches a move, and leads to the next.",
    }));
  const lessons = house
    .worlds()
    .filter(({ map }) => isLesson(map))
    .map((card, index) => ({ ...card, name: `Classic, lesson ${index + 1}` }));
  return { title: "Tutorial", entries: entriesFor([...lessons, ...primers], house) };
}

export function worldMenu(house: House): Menu {
  const others = house.worlds().filter(({ map }) => map !== "classic" && !isLesson(map));
  return { title: "Other worlds", entries: entriesFor(others, house) };
}
