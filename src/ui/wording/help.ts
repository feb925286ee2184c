import type { Content } from "../../game/content/content";
import { padded } from "../../support/cells";
import { shortName } from "./labels";

/** `{r}` marks a key that the settings may have moved. */
const actions = (content: Content): string[] => [
  "1 to 9   walk, jump, attack or smash that way, as on a number pad; 5 waits",
  "         {y} {k} {u} {h} {l} {b} {j} {n} are 7 8 9 4 6 1 2 3 too",
  "{g} get   {e} eat   {d} drop   {p} purchase, each with an item's letter, as in {p}w:",
  `         ${itemLetters(content).join(", ")}`,
  "{c} talk   {v} free Peach   {w} warp   {f} fill bottle   {s} drink   {r} reset the world",
  "0        lists the turn's other actions, to be chosen by number",
];

const AT_A_PROMPT = [
  "These take no turn, and work by name too:",
  "? help   q quit   z undo   i inventory   m messages   o hint   map   menu",
  "x look [NAME]   t travel NAME   (a name such as toad, coin or pipe, or X,Y)",
];

const ON_THE_SCREEN = [
  "Arrows, Home, End, PgUp, PgDn and the keypad move too. Esc backs out.",
  "{x} look   {t} travel   {o} hint   {z} undo   {i} inventory   {m} messages   {?} help   {q} quit",
  "Mouse: point to look, click to travel or to choose from the menu.",
];

function itemLetters({ kinds }: Content): string[] {
  return kinds.flatMap(({ specimen: { appearance } }) =>
    appearance.letter ? `${appearance.letter} ${shortName(appearance)}` : [],
  );
}

export function keyHelp(
  content: Content,
  place: "prompt" | "screen",
  showKey = (key: string): string => key,
): string[] {
  return [
    content.edition.story,
    "",
    ...actions(content),
    ...(place === "prompt" ? AT_A_PROMPT : ON_THE_SCREEN),
  ].map((line) => line.replace(/\{(.)\}/g, (_marker, key: string) => showKey(key)));
}

export function glyphHelp({ kinds }: Content): string[] {
  return kinds.map(({ specimen }) => {
    const { glyph, name, about } = specimen.appearance;
    return `${glyph}  ${padded(name, 16)} ${about}`;
  });
}
