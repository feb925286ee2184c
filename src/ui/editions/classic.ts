import type { Content } from "../../game/content/content";
import type { Numbers } from "../../game/content/rules";
import { printable } from "../../support/user-text";
import { Tiles } from "../screen/layout/map/tiles";
import { ClassicMenu } from "../screen/layout/menu/classic-menu";
import { classicPanel } from "../screen/layout/panel/classic-panel";
import { classicDestinations } from "../screen/modes/destinations";
import { menuLines } from "../wording/choices/labels";
import { capitalised, percent } from "../wording/names";
import { kindLines, letterLines } from "../wording/descriptions/help-lists";
import { attackText } from "../wording/descriptions/stats";
import type { EditionUi, HelpMode } from "./edition-ui";

const keys = (content: Content, mode: HelpMode): string[] => [
  "1 to 9\twalk, jump, attack or smash that way, as on a number pad; 5 waits",
  "\t{y} {k} {u} {h} {l} {b} {j} {n} are 7 8 9 4 6 1 2 3 too",
  "{g}\tget\t{e}\teat\t{d}\tdrop\t{p}\tpurchase",
  "\tEach of these four takes an item's letter, as in {p}w:",
  ...letterLines(content),
  "{c}\ttalk\t{v}\tfree Peach\t{w}\twarp\t{r}\treset the world",
  "{f}\tfill bottle\t{s}\tdrink",
  "0\tlists the turn's other actions, to be chosen by number",
  ...(mode === "prompt"
    ? ["collect\tfetches a coin; repeat goes on travelling; fill-up fills the bottle"]
    : ["{t}c\tfetches a coin; {;} repeats the last travel; {F} fills the bottle up"]),
];

/** `{ hp: 20, hitChance: 0.5 }` is "HP 20, hit chance 50%". */
function numbersText(numbers: Numbers): string {
  return Object.entries(numbers)
    .filter(([, value]) => value !== 0 && Number.isFinite(value))
    .map(([key, value]) => {
      const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      return `${key === "hp" ? "HP" : words} ${words.endsWith("chance") ? percent(value) : value}`;
    })
    .join(", ");
}

/** Classic is shown in letters, one to a tile, with HP and odds. */
export const classicUi: EditionUi = {
  screen: {
    hasEmoji: false,
    prefersPictures: false,
    hasRooms: false,
    tiles: (_scene, mapStyles) => new Tiles(mapStyles),
    panel: classicPanel,
    menu: ({ game }, keymap, width, spareRows) =>
      new ClassicMenu(game.menu(), game.content, keymap, width, spareRows),
    welcome: (_heroGlyph, keymap) =>
      `You are Mario (m). Move with the arrows or the digits below; ${keymap.show("?")} is help.`,
    destinations: classicDestinations,
  },
  lines: {
    tips: [],
    travelCommands: "travel toad, collect",
    titleFacts: ({ seed }) => [`seed ${printable(seed)}`],
    headingFacts: ({ seed }) => [`Seed ${printable(seed)}`],
    terminalMenu: menuLines,
  },
  help: {
    keys,
    rules: [],
    signs: () => [],
    kinds: ({ content }, _width, glyphOf) => [kindLines(content.kinds, content, glyphOf)],
  },
  wording: {
    healthUnit: "HP",
    tellsHeartsLost: false,
    health: (amount) => `${amount} HP`,
    damage: (amount) => ` for ${amount} damage`,
    attack: ({ attacker, verb, target }, { who }) =>
      `${capitalised(who(attacker).name)} ${verb} ${who(target).name}`,
    abilities: () => [],
    strength: (view) => [`his attack is ${attackText(view)}`],
    // A classic world's description only sets the scene.
    lesson: () => [],
    numbers: numbersText,
    travelNames: "coin, toad, fountain, pipe",
    needsSeed: () => true,
  },
  json: {},
};
