import type { Hero } from "../../game/content/edition";
import { QUEST } from "../../playthrough/worlds";
import { readSeed } from "../../support/seed";
import { printable } from "../../support/user-text";
import { effectOf } from "../../worlds/quests/road/kind-refs";
import type { Quest } from "../../worlds/quests/file/quest-file";
import { shownSeed } from "../../worlds/quests/tuned-seed";
import { capitalised } from "../wording/names";
import { bestLines, featCountText, featLines } from "../wording/records/feats";
import { heroesOf } from "../wording/records/scores";
import { rankEntries } from "./game-menus";
import { opensMenu, type Entry, type Menu } from "./menu";
import type { MenuHost } from "./menu-host";

/** What the player has chosen so far. Without a seed, the quest gets a fresh one. */
interface Draft {
  seed?: string | undefined;
}

/** The seed is an entry after the heroes, so that a player who wants none never meets its question. */
export function questMenu(host: MenuHost, draft: Draft): Menu {
  const quest = host.quest();
  const heroes = quest.content.edition.heroes.map((hero) => ({
    ...describeHero(hero, quest),
    choose: opensMenu(() => ({
      title: `Quest as ${capitalised(hero.name)}: how hard?`,
      entries: rankEntries(host, quest.rank, { map: QUEST, hero: hero.name, seed: draft.seed }),
    })),
  }));
  const seed: Entry = {
    label: "Seed",
    notes: [printable(draft.seed ?? "a fresh one")],
    about: "Type a seed, to play a quest again or to play a friend's.",
    choose: opensMenu(() => seedMenu(quest, draft)),
  };
  return { title: "Quest: who will you be?", entries: [...heroes, seed, ...recordEntries(host)] };
}

function recordEntries(host: MenuHost): Entry[] {
  const scores = host.scores();
  const page = (title: string, text: readonly string[]): NonNullable<Entry["choose"]> =>
    opensMenu(() => ({ title, text, entries: [], isWide: true }));
  const earned = featCountText(scores);
  return [
    {
      label: "Feats",
      notes: [earned],
      about: "Things to try. They lock nothing, and a quest with an undo or a hint earns none.",
      choose: page(`Feats: ${earned}`, featLines(scores)),
    },
    {
      label: "Best results",
      notes: ["by hero and rank"],
      about: "Your best quest with each hero at each rank.",
      choose: page("Best results", bestLines(scores, heroesOf([host.quest().content.edition]))),
    },
  ];
}

function describeHero(hero: Hero, { heroes, content }: Quest): Entry {
  const [powerUp, talent] = [heroes[hero.name]?.["power-up"], heroes[hero.name]?.talent].map(
    (id) => (id === undefined ? undefined : content.items.get(id)),
  );
  const gift = talent && effectOf(talent);
  const twist = (hero.under?.(content.rules) ?? hero).appearance?.about?.replace(/^you; /, "");
  const facts = [
    powerUp?.prototype.appearance.name,
    gift?.family && `best with ${gift.family} badges`,
  ];
  return {
    label: capitalised(hero.name),
    notes: [facts.filter(Boolean).join("; ")],
    about: [gift?.about, twist].flatMap((it) => (it ? `${capitalised(it)}.` : [])).join(" "),
  };
}

function seedMenu(quest: Quest, draft: Draft): Menu {
  return {
    title: "Quest: which seed?",
    text: ["Any text is a seed. Leave it empty for a fresh one."],
    entries: [],
    question: {
      text: draft.seed ?? "",
      accept(text) {
        draft.seed = text === "" ? undefined : shownSeed(readSeed(text), quest);
      },
    },
  };
}
