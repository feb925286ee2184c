import type { Content } from "../../../game/content/content";
import { Status } from "../../../game/status";
import type { Kind } from "../../../game/content/kind";
import type { Playthrough } from "../../../playthrough/playthrough";
import type { Visible } from "../../../playthrough/tile-view";
import { padded, wrap } from "../../../support/cells";
import { shortName } from "../choices/labels";
import { starring } from "../names";

const ABOUT_COLUMN = 20;

type Front = "prompt" | "screen";

/** `{r}` marks a key that the settings may have moved. */
const actions = (content: Content, front: Front): string[] => [
  "1 to 9   walk, jump, attack or smash that way, as on a number pad; 5 waits",
  "         {y} {k} {u} {h} {l} {b} {j} {n} are 7 8 9 4 6 1 2 3 too",
  "{g} get   {e} eat   {d} drop   {p} purchase, each with an item's letter, as in {p}w:",
  ...letterLines(content),
  "{c} talk   {v} free Peach   {w} warp   {f} fill bottle   {s} drink   {r} reset the world",
  "0        lists the turn's other actions, to be chosen by number",
  ...(front === "prompt"
    ? ["collect (the nearest coin)   repeat (the last travel)   fill-up (the bottle)"]
    : ["{t}c fetches a coin   {;} repeats the last travel   {F} fills the bottle to the brim"]),
];

const tactics = (content: Content, front: Front): string[] => [
  "1 to 9   step that way, as on a number pad, or shove who is there; 5 waits",
  "         {y} {k} {u} {h} {l} {b} {j} {n} are 7 8 9 4 6 1 2 3 too",
  ...(front === "prompt"
    ? ["a6       leaps east, and so for each direction; f6 throws, with a power-up"]
    : [
        "{a}        shows where Mario can leap; then a direction or a click leaps",
        "Shift    with a direction's letter leaps at once. So may Shift with an arrow,",
        "         but Terminal.app and the Linux console send a plain arrow, which walks",
        "{f}        throws in the same way, with a power-up",
      ]),
  `{g} get   {e} eat   {d} drop   {p} purchase, each with an item's letter:`,
  ...letterLines(content),
  "{c} talk   {v} free Peach   {w} warp   {r} reset the level",
  "0        lists the turn's other actions, leaps too, to be chosen by number",
  front === "prompt"
    ? "travel key, travel exit and repeat walk by ordinary turns, and stop before harm"
    : "{t} travels to the key or an exit, and stops before harm; {;} goes on",
];

const TACTICS_RULES = [
  "Nothing is left to chance, and the menu says just what each choice will do.",
  "Mario moves, then the others do. He loses at most one heart in a turn.",
  "An enemy next to him attacks. From afar, it marks its tiles a turn ahead.",
  "An enemy's next move is told as if Mario stayed where he is.",
  "A leap goes exactly two tiles, over anything but a wall.",
  "Landing on an enemy stomps it. Then nobody else moves, and he can leap again.",
  "After any other leap he must wait a little for the next.",
  "A shove pushes an enemy one tile and costs it its turn. Shells and bombs slide.",
  "Strikes, blasts, bullets and pits defeat enemies too.",
  "Each enemy in a chain pays $1 more, until the others have had their turn.",
];

const AT_A_PROMPT = [
  "These take no turn, and work by name too:",
  "? help   q quit   z undo   i inventory   m messages   o hint   map   menu",
  "x look [NAME]   t travel NAME   (a name such as toad, coin or pipe, or X,Y)",
];

const ON_THE_SCREEN = [
  "Arrows, Home, End, PgUp, PgDn and the keypad move too. Esc backs out.",
  "{x} look   {t} travel   {o} hint   {z} undo   {i} inventory   {m} messages   {?} help   {q} quit",
  "Tab opens the menu: other games, saves, scores and settings.",
  "Mouse: point to look, click to travel or to choose from the menu.",
];

const INDENT = " ".repeat(9);

/** A badge is only ever bought or picked up, where the menu gives its letter. */
function letterLines({ kinds }: Content): string[] {
  const letters = kinds.flatMap(({ specimen }) => {
    const { appearance } = specimen;
    const isListed = appearance.letter !== undefined && !specimen.hasCapability(Status.Badge);
    return isListed ? `${appearance.letter ?? ""}\u00a0${shortName(appearance)}` : [];
  });
  // The no-break space keeps each letter on the line of its item.
  const lines = wrap(letters.join(", "), 80 - INDENT.length);
  return lines.map((line) => INDENT + line.replaceAll("\u00a0", " "));
}

export function keyHelp(
  content: Content,
  front: Front,
  showKey = (key: string): string => key,
): string[] {
  const { story, verbs } = content.edition;
  const leaps = verbs.includes("leap");
  return [
    story,
    "",
    ...(leaps ? tactics(content, front) : actions(content, front)),
    ...(front === "prompt" ? AT_A_PROMPT : ON_THE_SCREEN),
    ...(leaps ? ["", ...TACTICS_RULES] : []),
  ].map((line) =>
    starring(line, content)
      .replace(/^\{(.)\} {8}/, (_marker, key: string) => padded(showKey(key), INDENT.length))
      .replace(/\{(.)\}/g, (_marker, key: string) => showKey(key)),
  );
}

function kindsHere(game: Playthrough): Set<string> {
  const view = game.view();
  const things = [
    view.mario,
    ...view.actors,
    ...view.inventory,
    ...view.features.flatMap(({ ground, items }) => [ground, ...items]),
    ...(game.plan.zones[view.depth]?.grounds ?? []),
  ];
  return new Set(things.map(({ kind }) => kind));
}

/**
 * In groups. Without dice there are too many kinds to search through, so those of Mario's zone come
 * first; and a kind's whole rule is there, broken to fit a width if one is given.
 */
export function glyphHelp(
  game: Playthrough,
  width = Infinity,
  glyphOf = ({ appearance }: Visible): string => appearance.glyph,
): string[][] {
  const { content } = game;
  const { kinds, edition } = content;
  const room = edition.hasDice ? Infinity : width - ABOUT_COLUMN;
  const rows = ({ specimen }: Kind): string[] => {
    const { name, about } = specimen.appearance;
    const heading = `${padded(glyphOf(specimen), 2)} ${name}`;
    return wrap(starring(about, content), room).map(
      (line, row) => `${padded(row === 0 ? heading : "", ABOUT_COLUMN - 1)} ${line}`,
    );
  };
  if (edition.hasDice) return [kinds.flatMap(rows)];
  const here = kindsHere(game);
  return [
    ["Here:", ...kinds.filter(({ name }) => here.has(name)).flatMap(rows)],
    ["Elsewhere:", ...kinds.filter(({ name }) => !here.has(name)).flatMap(rows)],
  ];
}
