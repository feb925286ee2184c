import type { Attachment } from "../app/attachment";
import { Catalog } from "../app/catalog";
import { displayFor, loadSettings } from "../app/display";
import { Pack, type PackFolder } from "../app/pack";
import { parseGame } from "../app/saves/read-game";
import { firstMode } from "../app/screen/session-modes";
import { loadScores } from "../app/scores";
import { Session } from "../app/session";
import { causeOfFailure, tryStorage } from "../app/storage";
import { gameFileOf } from "../playthrough/game-file/game-file-of";
import { openRecording } from "../playthrough/game-file/open-recording";
import type { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import type { Recording } from "../playthrough/game-file/recording";
import { Replay } from "../playthrough/game-file/replay";
import { wouldMarkAssisted } from "../playthrough/scores/points";
import { checksum } from "../playthrough/snapshot/checksum";
import { worldsOf } from "../playthrough/worlds";
import { refuse } from "../support/input-error";
import { VERSION } from "../support/version";
import type { Mode } from "../ui/screen/modes/mode";
import { ReplayMode, type AssistedMark } from "../ui/screen/modes/replay-mode";
import { DEFAULT_SETTINGS } from "../ui/settings/settings";
import { Bookmark } from "./host/bookmark";
import type { BrowserDevice } from "./host/browser-device";
import { BrowserGameFile } from "./host/browser-game-file";
import { BrowserStorage } from "./host/browser-storage";
import { bundledFolders } from "./host/bundled";

type Of<T extends Attachment["type"]> = Extract<Attachment, { type: T }>;

const folderOf = ({ name, files }: Omit<Of<"pack">, "type">): PackFolder => ({
  name,
  paths: () => Object.keys(files),
  read: (path) => files[path] ?? refuse("there is no such file"),
});

/** The session of one tab. Whatever opens something returns the mode that shows it. */
export class PageSession {
  readonly session: Session;
  private readonly storage = new BrowserStorage();
  private readonly bookmark: Bookmark;
  private folder: PackFolder;

  constructor(
    readonly device: BrowserDevice,
    private readonly attachment: Attachment | undefined,
  ) {
    const { storage } = this;
    this.bookmark = new Bookmark(checksum(JSON.stringify(attachment ?? "")));
    this.folder = folderOf(attachment?.type === "pack" ? attachment : { name: "", files: {} });
    const catalog = new Catalog(bundledFolders(), (path) => ({ folder: this.folder, path }));
    const display = displayFor(tryStorage(() => loadSettings(storage)) ?? DEFAULT_SETTINGS, device);
    const saving = { storage, autosaves: true, keepsScore: true, notices: [] };
    this.session = new Session(catalog, display, saving);
  }

  private get file(): BrowserGameFile | undefined {
    const file = this.session.saved?.autosave?.file;
    return file instanceof BrowserGameFile ? file : undefined;
  }

  /** Goes on where the player was. A first visit opens on the attachment, or else on the menu. */
  begin(): Mode {
    const { attachment, bookmark, storage } = this;
    const { unplayed } = bookmark;
    if (unplayed !== undefined) return this.restart(unplayed);
    const last = bookmark.ofTab ?? (attachment?.type === "game" ? undefined : bookmark.ofPage);
    if (last !== undefined && storage.store.get(last) !== undefined) return this.resume(last);
    if (attachment?.type === "game") return this.watch(attachment);
    return attachment ? this.open(attachment) : this.menu();
  }

  menu(): Mode {
    this.session.openMenu();
    return firstMode(this.session);
  }

  open(attachment: Attachment): Mode {
    const { session } = this;
    const { name } = attachment;
    if (attachment.type === "game") return this.openGame(attachment);
    if (attachment.type === "pack") return this.openPack(folderOf(attachment));
    if (attachment.type === "bundled") session.request(session.catalog.choose(name), {});
    else session.start({ name, forSeed: worldsOf(attachment.source, {}, name, name) });
    return this.game();
  }

  /** The open game as a file, with any turns that could not be stored. */
  gameFile(): Of<"game"> | undefined {
    const game = this.session.saved?.game;
    if (!game) return undefined;
    const text = this.file?.text ?? gameFileOf(game);
    return { type: "game", name: `mario-cli-${game.header.id}.jsonl`, text };
  }

  /** Shows the open game from its start. To practise in it counts as a hint. */
  replay(): Mode {
    const game = this.session.saved?.game;
    const file = this.gameFile();
    if (!game || !file) return this.menu();
    return this.watch(file, {
      get isDue() {
        return !game.isOver && wouldMarkAssisted("hint", game);
      },
      write: () => game.countHint(),
    });
  }

  rememberGame(): void {
    const { file, bookmark } = this;
    if (file?.exists) bookmark.setPath(file.path);
    else if (file && this.session.saved?.game.stepsPlayed === 0) bookmark.setUnplayed(file.text);
  }

  /**
   * Follows another tab that has played on in this game, and returns the mode for that. If the two
   * have parted ways, this tab's game moves to a file of its own.
   */
  catchUp(): Mode | undefined {
    const { file, session } = this;
    if (!file?.isBehind) {
      session.saved?.autosave?.verify();
      return undefined;
    }
    // Closing the old game would save it once more.
    session.saved = undefined;
    session.resume(file.path);
    return session.menus ? this.menu() : this.game();
  }

  private game(): Mode {
    this.session.menus?.close();
    return firstMode(this.session);
  }

  private resume(path: string): Mode {
    this.session.resume(path);
    return this.game();
  }

  /** Starts an unplayed game anew, so that it still leaves nothing under Continue. */
  private restart(text: string): Mode {
    const { header, plan } = read({ type: "game", name: "the last game", text }).game;
    const { map, world, seed, daily } = header;
    this.session.start({ name: map, forSeed: () => ({ source: world, plan }) }, { seed, daily });
    return this.game();
  }

  private openPack(folder: PackFolder): Mode {
    const pack = new Pack(folder);
    const { world } = pack.firstUnsolved(loadScores(this.storage).scores);
    this.folder = folder;
    this.session.start(world);
    this.session.notices.push(...pack.notices());
    return this.game();
  }

  /** A finished game is watched, and any other joins the saved games and goes on. */
  private openGame(file: Of<"game">): Mode {
    const { recording, game } = read(file);
    if (game.isOver) return this.watch(file);
    let path: string;
    try {
      path = this.storage.add(file.text);
    } catch (error) {
      this.session.notices.push(`This game is not saved: ${causeOfFailure(error)}.`);
      this.session.practise(recording);
      return this.game();
    }
    return this.resume(path);
  }

  private watch(file: Of<"game">, mark?: AssistedMark): Mode {
    const { keymap, settings } = this.session.display;
    const { device } = this;
    const preferences = {
      keymap,
      settings,
      hasShell: false,
      // The player may change between keys and touch while watching.
      get controls() {
        return device.controls;
      },
    };
    return new ReplayMode(new Replay(read(file).recording), preferences, mark);
  }
}

/** Reads a game file, and refuses a damaged one. */
const read = ({ name, text }: Of<"game">): { recording: Recording; game: RecordedPlaythrough } =>
  parseGame(name, { text }, ({ recording }) => ({
    recording,
    game: openRecording(recording, VERSION).game,
  }));
