import type { Header } from "../../playthrough/game-file/format";
import { openRecording } from "../../playthrough/game-file/open-recording";
import { InputError } from "../../support/input-error";
import { VERSION } from "../../support/version";
import type { Save } from "../../ui/wording/records/saves";
import { causeOfFailure, tryStorage, type Storage, type StoredGame } from "../storage";
import { headerOf, summaryOf, type GameSummary } from "./game-summary";
import { parseGame } from "./read-game";

/** A stored game's name begins with a time. The rest of the name is short enough to type. */
const TIME_PREFIX = /^\d{4}-\d\d-\d\dT[\d-]+Z-(?=.)/;

type Details = Partial<Pick<Save, "place" | "quest" | "fault">>;

/** A row of the list. The facts that are slow to read are read when they are first asked for. */
class LazySave implements Save {
  readonly path: string;
  readonly isLinked: boolean;
  readonly outcome: Save["outcome"];
  readonly turn: number;
  readonly playedAt: number;
  private readonly summary: GameSummary | undefined;
  private firstLine: { header: Header | undefined } | undefined;
  private details: Details | undefined;

  constructor(
    readonly id: string,
    readonly isOpen: boolean,
    private readonly game: StoredGame,
    private readonly storage: Storage,
  ) {
    const summary = (this.summary = summaryOf(game));
    this.path = game.path;
    this.isLinked = game.isLinked;
    this.outcome = summary?.outcome;
    this.turn = summary?.turn ?? 1;
    this.playedAt = summary?.playedAt ?? 0;
  }

  get header(): Header | undefined {
    this.firstLine ??= { header: this.summary && tryStorage(() => headerOf(this.game)) };
    return this.firstLine.header;
  }

  get place(): string | undefined {
    return (this.details ??= this.readDetails()).place;
  }

  get quest(): Save["quest"] {
    return (this.details ??= this.readDetails()).quest;
  }

  get fault(): string | undefined {
    return (this.details ??= this.readDetails()).fault;
  }

  private readDetails(): Details {
    if (this.outcome) return {};
    try {
      return parseGame(this.path, this.storage.readGame(this.path), ({ recording }) => {
        const { level, zone } = openRecording(recording, VERSION).game.view();
        const quest = level?.quest && {
          stop: level.number,
          stops: level.trail.flat().at(-1)?.levels.at(-1)?.number ?? level.number,
          badges: level.quest.badges.map(({ id }) => id),
        };
        return { place: level?.name ?? zone, quest };
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { fault: error.message };
    }
  }
}

export interface Removal {
  readonly removed: Save[];
  readonly refusals: InputError[];
}

/** Lists and removes saved games. It reads a game again only when that game has changed. */
export class SaveList {
  private readonly cache = new Map<string, Save>();

  constructor(private readonly storage: Storage) {}

  /** The game that was played last comes first. */
  list(openPath?: string): Save[] {
    const games = this.storage.listGames();
    const shortName = ({ name }: StoredGame): string => name.replace(TIME_PREFIX, "");
    const uses = new Map<string, number>();
    for (const name of games.map(shortName)) uses.set(name, (uses.get(name) ?? 0) + 1);
    const saves = games.map((game) => {
      const id = uses.get(shortName(game)) === 1 ? shortName(game) : game.name;
      const isOpen = game.path === openPath;
      const key = JSON.stringify([game.name, game.path, game.revision, id, isOpen]);
      const save = this.cache.get(key) ?? new LazySave(id, isOpen, game, this.storage);
      this.cache.set(key, save);
      return save;
    });
    return saves.sort((a, b) => a.playedAt - b.playedAt).reverse();
  }

  /** A linked game only leaves the list, and a game that is being played is refused. */
  remove(saves: readonly Save[]): Removal {
    const games = this.storage.listGames();
    const removal: Removal = { removed: [], refusals: [] };
    for (const save of saves) {
      try {
        for (const game of games) if (game.path === save.path) game.remove();
        removal.removed.push(save);
      } catch (error) {
        const message = `cannot be removed: ${causeOfFailure(error)}`;
        removal.refusals.push(new InputError({ message }, save.path));
      }
    }
    return removal;
  }
}

/** Returns the path of the unfinished game that was played last, among so many of the newest. */
export function latestUnfinished(storage: Storage, newest?: number): string | undefined {
  const games = storage.listGames(newest).flatMap((game) => {
    const summary = game.size ? summaryOf(game) : undefined;
    return summary ? { path: game.path, ...summary } : [];
  });
  return games.sort((a, b) => a.playedAt - b.playedAt).findLast((game) => !game.outcome)?.path;
}
