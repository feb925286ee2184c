import type { Hero } from "../../game/content/edition";
import { DAILY_PUZZLE } from "../../playthrough/puzzle-grades";
import type { Score } from "../../playthrough/scores/scores";
import { ADVENTURE, QUEST, RANDOM } from "../../playthrough/worlds";
import { tunedSeed } from "../../worlds/quests/tuned-seed";
import { isLesson } from "../wording/lessons";
import { capitalised, count } from "../wording/names";
import { opensMenu, type Entry, type Menu } from "./menu";
import type { BundledWorld, MenuHost, NewGameOptions } from "./menu-host";
import type { MenuStack } from "./menu-stack";

export const startsGame =
  (host: MenuHost, options: NewGameOptions) =>
  (menus: MenuStack): void => {
    host.start(options);
    menus.close();
  };

const winsOf = (host: MenuHost): Score[] =>
  host.scores().filter(({ outcome }) => outcome === "won");
const wonText = (win: Score | undefined): string =>
  win ? `won in ${count(win.turns, "turn")}` : "";

function heroMenu(host: MenuHost): Menu {
  const { heroes } = host.adventure().content.edition;
  const entries = heroes.map((hero, index): Entry => {
    const twist = hero.appearance?.about?.replace(/^you; /, "");
    return {
      label: capitalised(hero.name),
      notes: [index === 0 ? "best for a first run" : "a twist on the rules"],
      about: twist ? `${capitalised(twist)}.` : "He steps, shoves and leaps by the plain rules.",
      choose: opensMenu(() => rankMenu(host, hero)),
    };
  });
  return { title: "Adventure: who will you be?", entries };
}

function rankMenu(host: MenuHost, { name }: Hero): Menu {
  return {
    title: `Adventure as ${capitalised(name)}: how hard?`,
    entries: rankEntries(host, host.adventure().rank, { map: ADVENTURE, hero: name }),
  };
}

/** Lists a run's ranks. Each has the handicaps of those before it too. */
export function rankEntries(
  host: MenuHost,
  ranks: readonly { readonly about: string }[],
  game: NewGameOptions,
): Entry[] {
  const wins = winsOf(host).filter(({ map, hero }) => map === game.map && hero === game.hero);
  return ranks.map(({ about }, index): Entry => {
    const isWon = wins.some(({ rank }) => rank === index + 1);
    const all = ranks.slice(1, index + 1).map((rank) => rank.about);
    return {
      label: `Rank ${index + 1}`,
      notes: [index > 1 ? `and ${about}` : about, isWon ? "won" : ""],
      about:
        index === 0 ? "Begin here. Each rank adds a handicap." : `${capitalised(all.join("; "))}.`,
      choose: startsGame(host, { ...game, rank: index + 1 }),
    };
  });
}

/** Choosing a daily game that is already under way resumes it. */
export function dailyMenu(host: MenuHost): Menu {
  const { today } = host;
  const saves = host.isSaving ? host.saves() : [];
  const daily = (map: string, label: string, about: string, seed = today): Entry => {
    const begun = saves.find(
      ({ header, outcome }) =>
        header?.daily && header.map === map && header.seed === seed && !outcome,
    );
    const best = host.scores().find((score) => score.map === map && score.seed === seed);
    const result = best ? `${best.outcome} in ${count(best.turns, "turn")}` : "not played yet";
    const play = (menus: MenuStack): void => {
      if (begun) host.resume(begun);
      else host.start({ map, isDaily: true });
      menus.close();
    };
    return {
      label,
      about,
      notes: [begun ? `go on from turn ${begun.turn}` : result],
      choose: play,
    };
  };
  return {
    title: `Daily: ${today}`,
    entries: [
      daily(
        QUEST,
        "Today's quest",
        "A whole quest as Mario, with a few lines to share at its end.",
        tunedSeed(today, host.quest()),
      ),
      daily(RANDOM, "Today's classic world", "A generated forest, with a pipe to Bowser."),
      daily(ADVENTURE, "Today's adventure", "The longer run as Mario, with lines to share too."),
      daily(
        DAILY_PUZZLE,
        "Today's puzzle",
        "One small room of medium difficulty, with a proved par.",
      ),
    ],
  };
}

function entriesFor(worlds: readonly BundledWorld[], host: MenuHost): Entry[] {
  const wins = winsOf(host);
  return worlds.map(({ map, name, description }) => ({
    label: name,
    notes: [wonText(wins.find((win) => win.map === map))],
    about: description,
    choose: startsGame(host, { map }),
  }));
}

export function lessonMenu(host: MenuHost): Menu {
  const firstPuzzle = host
    .puzzles()
    .slice(0, 1)
    .map((world) => ({
      ...world,
      name: "The adventure's moves",
      description: "The first puzzle. Each one teaches a move, and leads to the next.",
    }));
  const lessons = host
    .worlds()
    .filter(({ map }) => isLesson(map))
    .map((world, index) => ({ ...world, name: `Classic, lesson ${index + 1}` }));
  return { title: "Tutorial", entries: entriesFor([...lessons, ...firstPuzzle], host) };
}

export function worldMenu(host: MenuHost): Menu {
  const others = host.worlds().filter(({ map }) => map !== "classic" && !isLesson(map));
  const adventure: Entry = {
    label: "Adventure",
    notes: ["a run of wide levels"],
    about: "From the meadow to Bowser, and home with Peach.",
    choose: opensMenu(() => heroMenu(host)),
  };
  return { title: "Other worlds", entries: [adventure, ...entriesFor(others, host)] };
}
