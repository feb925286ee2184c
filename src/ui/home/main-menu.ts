import { ago, titleOf } from "../wording/records/saves";
import { dailyMenu, lessonMenu, startsGame, worldMenu } from "./game-menus";
import { guideMenu } from "./guide-menu";
import { opensMenu, type Entry, type Menu } from "./menu";
import type { MenuHost } from "./menu-host";
import { puzzleMenu, solvedText } from "./puzzle-menu";
import { questMenu } from "./quest-menus";
import { unfinishedMenu } from "./save-menus";
import { settingsMenu } from "./settings-menu";

/** Continue is listed even when there is no saved game, so that each entry keeps its number. */
export function mainMenu(host: MenuHost): Menu {
  const submenu = (menu: (host: MenuHost) => Menu): NonNullable<Entry["choose"]> =>
    opensMenu(() => menu(host));
  const saves = host.isSaving ? host.saves() : [];
  const unfinished = saves.filter(({ outcome }) => outcome === undefined);
  const latest = unfinished.find((save) => !save.isOpen && save.header);
  const waiting = unfinished.some(({ isOpen }) => isOpen)
    ? "the game that is open"
    : "no unfinished game";
  const entries: Entry[] = [
    {
      label: "Continue",
      notes: [latest ? `${titleOf(latest)}, ${ago(latest, host.now)}` : waiting],
      about: host.isSaving
        ? `Go on with a game, or remove some. You have ${saves.length} saved.`
        : "With --no-save, a game that you leave is gone.",
      choose: submenu(unfinishedMenu),
    },
    {
      label: "Classic",
      notes: ["coins, trades and dice"],
      about: "Earn coins, trade with Toad, take a pipe to Bowser.",
      choose: startsGame(host, { map: "classic" }),
    },
    {
      label: "Quest",
      notes: ["stomps, badges and bosses"],
      about: "Short rooms, and a build that grows between them.",
      choose(menus) {
        const draft = {};
        menus.open(() => questMenu(host, draft));
      },
    },
    {
      label: "Daily",
      notes: [host.today],
      about: "A new quest and more, the same for everyone.",
      choose: submenu(dailyMenu),
    },
    {
      label: "Puzzles",
      notes: [solvedText(host)],
      about: "Small rooms that teach the moves, and new ones without end.",
      choose: submenu(puzzleMenu),
    },
    {
      label: "Tutorial",
      notes: ["learn in five minutes"],
      about: "New here? Signs along the way teach the game.",
      choose: submenu(lessonMenu),
    },
    {
      label: "Other worlds",
      notes: ["the adventure, and classic worlds"],
      about: "A longer run, and more places for the classic rules.",
      choose: submenu(worldMenu),
    },
    {
      label: "Scores",
      notes: ["by world, hero and rank"],
      about: "Your finished games, best first.",
      choose: submenu(() => ({
        title: "Scores",
        text: host.scoreTables(),
        entries: [],
        isWide: true,
      })),
    },
    {
      label: "Guide",
      notes: ["all that you have met"],
      about: "What each enemy, item and ground does.",
      choose: submenu(guideMenu),
    },
    {
      label: "Settings",
      notes: ["colours, pictures, keys"],
      about: "A change applies at once, and is kept.",
      choose: submenu(settingsMenu),
    },
  ];
  return { title: "mario-cli", isMain: true, entries, start: latest ? 0 : 2 };
}
