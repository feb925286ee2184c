import type { OpenPick } from "../../../game/picks";
import type { Playthrough } from "../../../playthrough/playthrough";
import { buildLines, powerUpOf, seedText } from "./build";
import type { CardLine } from "./card";
import { pickMenu, type PickEntry } from "./pick-menu";
import { roadLines } from "./road";
import { newsOf, VERDICTS } from "./room-result";

const sentences = (lines: readonly CardLine[]): string[] =>
  lines.map(({ text }) => (/[.:!]$/.test(text) ? text : `${text}.`));

function entryLine({ key, title, tags, cost, lines }: PickEntry): string {
  const facts = [...tags, ...(cost ? [cost] : [])].join(", ");
  return [`${key}: ${title}${facts && ` (${facts})`}.`, ...sentences(lines)].join(" ");
}

/** Tells an open pick in whole sentences, which suit the eye and a screen reader alike. */
export function pickLines(pick: OpenPick, game: Playthrough): string[] {
  const view = game.view();
  const { mario, coins, level } = view;
  const { title, intro, entries, worn, wornInFull } = pickMenu(pick, game);
  const { verdict, prize } = newsOf(game);
  const state = [
    level?.name,
    `Hearts ${mario.hp} of ${mario.maxHp}`,
    `$${coins}`,
    powerUpOf(view)?.name,
  ];
  const more = entries.some(({ details }) => details.length > 0);
  return [
    ...(verdict ? [`${VERDICTS[verdict]} ${prize}`.trim()] : []),
    `${state.filter(Boolean).join(". ")}.`,
    ...(wornInFull.length > 0 ? sentences(wornInFull) : [`${worn}.`]),
    `${title}.${more ? " Type look and a number, as in look 1, for its rules." : ""}`,
    ...sentences(intro),
    ...entries.map(entryLine),
  ];
}

/** Tells all about one option of a pick, or about every one if `key` names none. */
export function lookAtPick(pick: OpenPick, game: Playthrough, key: string): string[] {
  const { entries } = pickMenu(pick, game);
  const named = entries.filter((entry) => entry.key === key);
  return (named.length > 0 ? named : entries).flatMap((entry) => [
    entryLine(entry),
    ...sentences(entry.details).map((line) => `   ${line}`),
  ]);
}

export function roadAndBuildLines(game: Playthrough): string[] {
  const view = game.view();
  if (!view.level?.quest) return ["Only a quest has a build and a road."];
  return [...roadLines(view.level), ...sentences(buildLines(view)), `${seedText(game)}.`];
}
