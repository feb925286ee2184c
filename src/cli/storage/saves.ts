import { existsSync, rmSync, statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import type { Header } from "../../playthrough/game-file/format";
import { openRecording } from "../../playthrough/game-file/open-recording";
import { InputError, refuse } from "../../support/input-error";
import { quote } from "../../support/user-text";
import type { Save } from "../../ui/wording/records/saves";
import { causeOf, codeOf, ifPossible } from "../files/system-errors";
import { regularFile } from "../files/text-file";
import { VERSION } from "../../support/version";
import { readGameFile } from "./game-file-reader";
import { glanceAt, headerOf, type Glance } from "./glance";
import { shelvedGames, type Shelved } from "./games-folder";
import { lock } from "./lock";

/** The time with which a name in the games folder begins. What follows it is short enough to type. */
const STAMP = /^\d{4}-\d\d-\d\dT[\d-]+Z-(?=.)/;

/** A game of the games folder. Each fact is read when it is first asked for. */
class Listed implements Save {
  readonly path: string;
  readonly isLinked: boolean;
  readonly outcome: Save["outcome"];
  readonly turn: number;
  readonly playedAt: number;
  private first: { header: Header | undefined } | undefined;
  private whole: Partial<Pick<Save, "place" | "fault">> | undefined;

  constructor(
    readonly id: string,
    { path, entry }: Shelved,
    /** Nothing if it is no file, or one that cannot be read. */
    private readonly glance: Glance | undefined,
    readonly isOpen: boolean,
  ) {
    this.path = path;
    this.isLinked = path !== entry;
    this.outcome = glance?.outcome;
    this.turn = glance?.turn ?? 1;
    this.playedAt = glance?.playedAt ?? 0;
  }

  get header(): Header | undefined {
    this.first ??= { header: this.glance && ifPossible(() => headerOf(this.path)) };
    return this.first.header;
  }

  get place(): string | undefined {
    return this.read().place;
  }

  get fault(): string | undefined {
    return this.read().fault;
  }

  private read(): Partial<Pick<Save, "place" | "fault">> {
    if (this.outcome) return {};
    try {
      return (this.whole ??= readGameFile(regularFile(this.path), ({ recording }) => {
        const { level, zone } = openRecording(recording, VERSION).game.view();
        return { place: level?.name ?? zone };
      }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return (this.whole = { fault: error.message });
    }
  }
}

/** Lists the saved games, and reads a file again only when it has changed. */
export class Saves {
  private readonly known = new Map<string, Save>();

  /** The one that was played last comes first. */
  list(openPath?: string): Save[] {
    const games = shelvedGames();
    const stems = games.map(({ entry }) => basename(entry, extname(entry)));
    const ids = stems.map((stem) => stem.replace(STAMP, ""));
    const uses = new Map<string, number>();
    for (const id of ids) uses.set(id, (uses.get(id) ?? 0) + 1);
    const saves = games.map((game, index) => {
      const [short = "", stem = ""] = [ids[index], stems[index]];
      const id = uses.get(short) === 1 ? short : stem;
      const stats = ifPossible(() => statSync(game.path));
      const isOpen = openPath !== undefined && resolve(openPath) === game.path;
      const key = JSON.stringify([game, id, stats?.size, stats?.mtimeMs, isOpen]);
      const glance = (): Glance | undefined =>
        stats?.isFile() ? ifPossible(() => glanceAt(game.path, stats.size)) : undefined;
      const save = this.known.get(key) ?? new Listed(id, game, glance(), isOpen);
      this.known.set(key, save);
      return save;
    });
    return saves.sort((a, b) => a.playedAt - b.playedAt).reverse();
  }
}

export function saveNamed(id: string, saves: readonly Save[]): Save {
  return (
    saves.find((save) => save.id === id || save.path === resolve(id)) ??
    refuse(`no saved game is called ${quote(id)}; see: mario-cli saves`)
  );
}

/** A file, or else the file of the saved game with that id. */
export function gameFileFor(name: string): string {
  if (existsSync(name)) return name;
  const save = new Saves().list().find(({ id }) => id === name);
  return save ? regularFile(save.path) : name;
}

export interface Removal {
  readonly removed: Save[];
  readonly refusals: InputError[];
}

/** Of a game in a folder of the player's own, only the link goes. One that is being played stays. */
export function removeSaves(saves: readonly Save[]): Removal {
  const games = shelvedGames();
  const removal: Removal = { removed: [], refusals: [] };
  for (const save of saves) {
    const { path, isLinked } = save;
    let unlock: (() => void) | undefined;
    try {
      // A full disk takes no lock, and is a good reason to remove a game.
      unlock = isLinked ? undefined : ifPossible(() => lock(path));
      for (const game of games) if (game.path === path) rmSync(game.entry, { force: true });
      removal.removed.push(save);
    } catch (error) {
      const cause = codeOf(error) === "ERR_FS_EISDIR" ? "it is a folder" : causeOf(error);
      removal.refusals.push(new InputError({ message: `cannot be removed: ${cause}` }, path));
    } finally {
      unlock?.();
    }
  }
  return removal;
}
