import { InputError } from "../../support/input-error";
import type { Save } from "../../ui/wording/records/saves";
import { causeOfFailure, type Storage, type StoredGame } from "../storage";
import { summaryOf } from "./game-summary";
import { LazySave } from "./lazy-save";
import { SaveIndex } from "./save-index";

/** A stored game's name begins with a time. The rest of the name is short enough to type. */
const TIME_PREFIX = /^\d{4}-\d\d-\d\dT[\d-]+Z-(?=.)/;

export interface Removal {
  readonly removed: Save[];
  readonly refusals: InputError[];
}

/** Lists and removes saved games. It reads a game again only when that game has changed. */
export class SaveList {
  private readonly cache = new Map<string, Save>();

  private readonly index: SaveIndex;

  constructor(private readonly storage: Storage) {
    this.index = new SaveIndex(storage);
  }

  /** Keeps what has been read of the games for the next list. Call it once the rows have been shown. */
  close(): void {
    this.index.write();
  }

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
      const save = this.cache.get(key) ?? new LazySave(id, isOpen, game, this.storage, this.index);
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
