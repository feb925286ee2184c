import { ago, titleOf } from "../wording/records/saves";
import {
  dailyMenu,
  heroMenu,
  lessonMenu,
  puzzleMenu,
  solvedText,
  starting,
  worldMenu,
} from "./game-menus";
import { guideMenu } from "./guide-menu";
import type { House } from "./house";
import { opening, type Entry, type Menu } from "./menu";
import { unfinishedMenu } from "./save-menus";
import { settingsMenu } from "./settings-menu";

/** Each entry keeps its number, whatever there is to go on with. */
export function frontMenu(house: House): Menu {
  const to = (menu: (house: House) => Menu): NonNullable<Entry["choose"]> =>
    opening(() => menu(house));
  const saves = house.isSaving ? house.saves() : [];
  const unfinished = saves.filter(({ outcome }) => outcome === undefined);
  const latest = unfinished.find((save) => !save.isOpen && save.header);
  const waiting = unfinished.some(({ isOpen }) => isOpen)
    ? "the game that is open"
    : "no unfinished game";
  const entries: Entry[] = [
    {
      label: "Continue",
      notes: [latest ? `${titleOf(latest)}, ${ago(latest, house.now)}` : waiting],
      about: house.isSaving
        ? `Go on with a game, or remove some. You have ${saves.length} saved.`
        : "With --no-save, a game that you leave is gone.",
      choose: to(unfinishedMenu),
    },
    {
      label: "Classic",
      notes: ["coins, trades and dice"],
      about: "Earn coins, trade with Toad, take a pipe to Bowser.",
      choose: starting(house, { map: "classic" }),
    },
    {
      label: "Adventure",
      notes: ["stomps, shells and bosses"],
      about: "From the meadow to Bowser, and home with Peach.",
      choose: to(heroMenu),
    },
    {
      label: "Daily",
      notes: [house.today],
      about: "A new run and a new world, the same for everyone.",
      choose: to(dailyMenu),
    },
    {
      label: "Puzzles",
      notes: [solvedText(house)],
      about: "Small rooms that teach the adventure, move by move.",
      choose: to(puzzleMenu),
    },
    {
      label: "Tutorial",
      notes: ["learn in five minutes"],
      about: "New here? Signs along the way teach the game.",
      choose: to(lessonMenu),
    },
    {
      label: "Other worlds",
      notes: ["gentler, harder, or new each time"],
      about: "More places to play by the classic rules.",
      choose: to(worldMenu),
    },
    {
      label: "Scores",
      notes: ["by world, hero and rank"],
      about: "Your finished games, best first.",
      choose: to(() => ({
        title: "Scores",
        text: house.scoreTables(),
        entries: [],
        isWide: true,
      })),
    },
    {
      label: "Guide",
      notes: ["all that you have met"],
      about: "What each enemy, item and ground does.",
      choose: to(guideMenu),
    },
    {
      label: "Settings",
      notes: ["colours, pictures, keys"],
      about: "A change applies at once, and is kept.",
      choose: to(settingsMenu),
    },
  ];
  return { title: "mario-cli", isFront: true, entries, start: latest ? 0 : 1 };
}
