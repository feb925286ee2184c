import type { Content } from "../../game/content/content";
import { DIRECTION_PREFIXES } from "../../playthrough/keys";
import { EmojiTiles } from "../screen/layout/map/emoji-tiles";
import { signHelp } from "../screen/layout/map/signs";
import { WideTiles } from "../screen/layout/map/wide-tiles";
import { AdventureMenu } from "../screen/layout/menu/adventure-menu";
import { adventurePanel } from "../screen/layout/panel/adventure-panel";
import { pictureSignHelp } from "../screen/layout/pictures/icons";
import { adventureDestinations } from "../screen/modes/destinations";
import { briefMenu } from "../wording/choices/brief-menu";
import { hurtingTiles } from "../wording/choices/harm";
import { biteText } from "../wording/events/combat";
import { foldRepeats } from "../wording/events/folding";
import { count } from "../wording/names";
import { bonusText, goalText } from "../wording/descriptions/goals";
import { kindLines, kindsHere, letterLines } from "../wording/descriptions/help-lists";
import { chargesText, leapText } from "../wording/descriptions/stats";
import { hangingIndent } from "../wording/table";
import type { EditionUi, HelpMode } from "./edition-ui";

const keys = (content: Content, mode: HelpMode): string[] => [
  "1 to 9\tstep that way, as on a number pad, or shove who is there; 5 waits",
  "\t{y} {k} {u} {h} {l} {b} {j} {n} are 7 8 9 4 6 1 2 3 too",
  ...(mode === "prompt"
    ? ["a6\tleaps east, and so for each direction; f6 throws, with a power-up"]
    : [
        "{a}\tshows where Mario can leap; then a direction or a click leaps",
        "Shift\twith a direction's letter leaps at once. So may Shift with an arrow,",
        "\tbut Terminal.app and the Linux console send a plain arrow, which walks",
        "{f}\tthrows in the same way, with a power-up",
      ]),
  "{g}\tget\t{e}\teat\t{d}\tdrop\t{p}\tpurchase",
  "\tEach of these four takes an item's letter:",
  ...letterLines(content),
  "{c}\ttalk\t{v}\tfree Peach\t{w}\twarp\t{r}\treset the level",
  "0\tlists the turn's other actions, leaps too, to be chosen by number",
  ...(mode === "prompt"
    ? [
        "preview\twith a choice, as in preview 6, tells what it would do",
        "travel\twith key or exit walks there, and stops before harm; repeat goes on",
        "build\tshows a quest's road, and the build",
        "review\tat the end lists the lost hearts, and try takes you back to save one",
      ]
    : [
        "{P}\tand a choice, or pointing at one, previews the board; Enter plays it",
        "{t}\ttravels to the key or an exit, and stops before harm; {;} goes on",
        "{o}\tat the end reviews the lost hearts, and {t} takes you back to save one",
        "{I}\tlists all that the side panel has no room for",
        "{M}\tshows a quest's road, and the build",
      ]),
];

const RULES = [
  "Nothing is left to chance, and the menu says just what each choice will do.",
  "Mario moves, then the others do. He loses at most one heart in a turn.",
  "An enemy next to him attacks. From afar, it marks its tiles a turn ahead.",
  "An enemy's next move is told as if Mario stayed where he is.",
  "CORNERED marks a choice that is safe now, after which every choice hurts.",
  "A leap goes exactly two tiles, over anything but a wall.",
  "Landing on an enemy stomps it. Then nobody else moves, and he can leap again.",
  "After any other leap he must wait a little for the next.",
  "A shove pushes an enemy one tile and costs it its turn. Shells and bombs slide.",
  "Strikes, blasts, bullets and pits defeat enemies too.",
  "Each enemy in a chain pays $1 more, until the others have had their turn.",
];

/** The adventure has no dice, so it shows the next turn: intents, marks and exact forecasts. */
export const adventureUi: EditionUi = {
  screen: {
    hasEmoji: true,
    prefersPictures: true,
    hasRooms: true,
    tiles({ game, aimed, frame }, mapStyles, glyphs) {
      // Warnings about steps would distract from the tiles that are being aimed at, or from a flight.
      const hurting = aimed || frame?.vacant?.length ? [] : hurtingTiles(game);
      const TileStyle = glyphs.hasEmoji ? EmojiTiles : WideTiles;
      return new TileStyle(mapStyles, glyphs, game.view(), hurting);
    },
    panel: adventurePanel,
    foldEvents: foldRepeats,
    menu: (scene, keymap, width) => new AdventureMenu(scene, keymap, width),
    welcome: (heroGlyph, { show }) =>
      `You are Mario (${heroGlyph}). Step with arrows or digits. ` +
      `Press ${show(DIRECTION_PREFIXES.leap)} to leap, ${show("?")} for help.`,
    destinations: adventureDestinations,
  },
  lines: {
    tips: ["To leap two tiles, or onto an enemy, type a and a direction, as in a6."],
    travelCommands: "travel key",
    titleFacts: ({ plan: { par } }) => (par === undefined ? [] : [`par ${par}`]),
    headingFacts(game) {
      const { par } = game.plan;
      const bonus = bonusText(game.view());
      const aims = [goalText(game.view()), ...(bonus ? [bonus] : [])];
      return [...(par === undefined ? [] : [`Par ${par}`]), ...aims];
    },
    // With a line for every leap, a terminal would have no room for the map.
    terminalMenu: (menu, width) => briefMenu(menu).flatMap((line) => hangingIndent(line, width)),
  },
  help: {
    keys,
    rules: RULES,
    signs: ({ hasEmoji, hasPictures }) => [
      "",
      ...(hasPictures ? pictureSignHelp() : signHelp(hasEmoji)),
    ],
    // There are too many kinds to search through, so those of Mario's zone come first.
    kinds(game, width, glyphOf) {
      const { content } = game;
      const here = kindsHere(game);
      const linesOf = (isHere: boolean): string[] => {
        const kinds = content.kinds.filter(({ id }) => here.has(id) === isHere);
        return kindLines(kinds, content, glyphOf, width);
      };
      return [
        ["Here:", ...linesOf(true)],
        ["Elsewhere:", ...linesOf(false)],
      ];
    },
  },
  wording: {
    healthUnit: "hearts",
    tellsHeartsLost: true,
    health: (amount) => count(amount, "heart"),
    damage: (amount) => `: he loses ${amount === 1 ? "a heart" : count(amount, "heart")}`,
    attack: ({ attacker, verb }, context) => biteText(attacker, verb, context),
    abilities: (view) => [leapText(view), ...chargesText(view)],
    strength: () => [],
    lesson: ({ description }) => (description === "" ? [] : [description]),
    numbers: () => "",
    travelNames: "key, exit, flag, coin",
    // Only a run's levels are generated from the seed.
    needsSeed: ({ level }) => level !== undefined,
  },
  json: {
    mario({ mario: { badges, statuses }, leapIn, charges }) {
      const throwsLeft = statuses.find((status) => status.throwsLeft !== undefined)?.throwsLeft;
      const fields = {
        badges: badges.map(({ name }) => name),
        leapIn,
        ...(charges && { charges: charges.now }),
      };
      return throwsLeft === undefined ? fields : { ...fields, throwsLeft };
    },
    actor: ({ intent, timer, heading, canBeStomped, nextTile, traits, isShielded }) => ({
      ...(intent && { intent }),
      timer,
      ...(heading && { heading }),
      ...(traits.length > 0 && { traits }),
      ...(isShielded && { shielded: true }),
      stompable: canBeStomped,
      next: nextTile ? { ...nextTile } : null,
    }),
    marked: (view) => view.marked,
  },
};
