import { DEFAULT_HERO } from "../../../game/content/edition";
import type { Header } from "../../../playthrough/game-file/format";
import { printable } from "../../../support/user-text";
import type { Setup } from "../../../worlds/levels/setup";
import { capitalised, count } from "../names";

interface QuestFacts {
  readonly stop: number;
  readonly stops: number;
  /** The names of the worn badges. */
  readonly badges: string[];
}

/** The part of a game file's header that a list needs. */
type ListedHeader = Pick<Header, "map" | "seed" | "daily"> & {
  readonly world: Setup & { readonly syntax: string };
};

/** The facts that a list shows of a saved game. */
export interface Save {
  /** The name by which commands refer to the game. */
  readonly id: string;
  readonly path: string;
  /** Whether its file is in a folder of the player's own. */
  readonly isLinked: boolean;
  /** Whether this program is playing it. */
  readonly isOpen: boolean;
  /** This is undefined if the file's header cannot be read. */
  readonly header: ListedHeader | undefined;
  /** This is undefined while the game goes on. */
  readonly outcome: "won" | "lost" | undefined;
  readonly turn: number;
  /** The time of the last play, in milliseconds since 1970. */
  readonly playedAt: number;
  /** The level or the zone of an unfinished game. Reading this or `fault` loads the whole file. */
  readonly place: string | undefined;
  /** How far an unfinished quest has come, and what Mario wears. */
  readonly quest: QuestFacts | undefined;
  /** The reason why an unfinished game cannot be opened. */
  readonly fault: string | undefined;
}

/**
 * Gives a run's hero and rank. The header holds only those that the player chose, so the rest are
 * defaults.
 */
export function setupOf({ world }: ListedHeader): Setup {
  return world.syntax === "run"
    ? { hero: world.hero ?? DEFAULT_HERO.name, rank: world.rank ?? 1, level: world.level }
    : {};
}

export function titleOf({ header }: Save): string {
  if (!header) return "Unknown game";
  const { map, daily } = header;
  const { hero, rank, level } = setupOf(header);
  const name = daily
    ? `daily ${map === "random" ? "classic" : map}`
    : (map.split(/[\\/]/).at(-1) ?? map);
  const parts = [
    name.includes(".") ? name : capitalised(name).replace(/-(?=\d+$)/, " "),
    ...(hero && hero !== DEFAULT_HERO.name ? [capitalised(hero)] : []),
    ...(rank && rank > 1 ? [`rank ${rank}`] : []),
    ...(level ? [`from level ${level}`] : []),
  ];
  return printable(parts.join(", "));
}

export function whereText(save: Save): string {
  if (save.outcome) return `${save.outcome} in ${count(save.turn, "turn")}`;
  if (save.place === undefined) return "cannot be opened";
  const { quest } = save;
  return `${save.place}, ${quest ? `stop ${quest.stop}/${quest.stops}, ` : ""}turn ${save.turn}`;
}

/** Names the badges of an unfinished quest: "Quake, Punt". */
export const buildText = ({ quest }: Save): string =>
  printable(quest?.badges.map(capitalised).join(", ") ?? "");

const UNITS = [
  ["year", 365 * 86_400_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function ago({ playedAt }: Save, now: number): string {
  if (playedAt === 0) return "at no known time";
  const [unit, length] = UNITS.find(([, some]) => now - playedAt >= some) ?? [];
  return unit && length ? `${count(Math.floor((now - playedAt) / length), unit)} ago` : "just now";
}

export function removalText(saves: readonly Save[]): string {
  const linked = saves.filter(({ isLinked }) => isLinked);
  const [first] = linked;
  const files =
    linked.length === 1 && first ? `${printable(first.path)} is` : `${linked.length} files are`;
  const kept = first ? ` ${files} in a folder of your own, and only left the list.` : "";
  return `Removed ${count(saves.length, "game")}.${kept}`;
}

export const recoveryText = (copy: string): string =>
  `This is a copy up to the last good turn: ${printable(copy)}`;
