import { planAt } from "../playthrough/campaign/campaign";
import type { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import type { Recording } from "../playthrough/game-file/recording";
import { gradeOfMap } from "../playthrough/puzzle-grades";
import { RANDOM } from "../playthrough/worlds";
import { InputError, refuse } from "../support/input-error";
import type { Task } from "../support/task";
import { Coach } from "../ui/coach";
import { mainMenu } from "../ui/home/main-menu";
import { MenuStack } from "../ui/home/menu-stack";
import type { SettingKey, SettingValue } from "../ui/settings/setting-table";
import { withSetting } from "../ui/settings/settings-edit";
import type { Catalog, WorldChoice } from "./catalog";
import { displayFor, type Display } from "./display";
import { Guide } from "./guide";
import { SessionMenuHost } from "./menu-host";
import { SavedGame, type SaveOptions } from "./saves/saved-game";
import { StoredTips } from "./tips";

export interface StartOptions {
  readonly seed?: string | undefined;
  readonly daily?: boolean | undefined;
  /** A path to save the game at, in place of an autosave. */
  readonly record?: string | undefined;
}

/**
 * One run of the program: the open game, how it is shown, and the menus that change both. A host
 * makes a session, starts or resumes a game or opens the menu, shows it, and then closes it.
 */
export class Session {
  saved: SavedGame | undefined;
  /** A game whose world is still being made. The front end runs the task, or drops it to cancel. */
  pending: { readonly task: Task<unknown>; readonly start: () => void } | undefined;
  readonly guide: Guide;
  readonly tips: StoredTips;
  readonly coach: Coach;
  private lastMenus: MenuStack | undefined;
  private readonly menuHost: SessionMenuHost;

  constructor(
    readonly catalog: Catalog,
    public display: Display,
    readonly saving: SaveOptions,
  ) {
    this.guide = new Guide(saving.storage);
    this.tips = new StoredTips(saving.storage, saving.autosaves);
    this.coach = new Coach(this.tips);
    this.menuHost = new SessionMenuHost(this);
  }

  /** The open menus, or undefined while the player is in a game. */
  get menus(): MenuStack | undefined {
    return this.lastMenus?.isClosed ? undefined : this.lastMenus;
  }

  /** Messages for the player. The front end removes each one as it shows it. */
  get notices(): string[] {
    return this.saving.notices;
  }

  openMenu(): MenuStack {
    const hasGame = this.saved !== undefined;
    return (this.lastMenus = new MenuStack(() => mainMenu(this.menuHost), hasGame));
  }

  start(
    world: WorldChoice,
    { seed = world.nextSeed?.(), daily, record }: StartOptions = {},
  ): RecordedPlaythrough {
    return this.switchTo(SavedGame.start(world, seed, { ...this.saving, record }, daily));
  }

  /** Starts a game at once if its world is ready, and otherwise leaves it `pending`. */
  request(world: WorldChoice, options: StartOptions): void {
    const { seed = world.nextSeed?.() } = options;
    const task = seed === undefined ? undefined : world.prepare?.(seed);
    const start = (): void => {
      this.pending = undefined;
      this.start(world, { ...options, seed });
    };
    if (task && !task.isDone) this.pending = { task, start };
    else start();
  }

  /** Starts a world of the catalog, or without a name the world of `game` again. */
  startAfter(game: RecordedPlaythrough, map?: string): RecordedPlaythrough {
    if (map !== undefined) return this.start(this.catalog.choose(map));
    // A generated puzzle is known by its seed, so another try keeps that. Any other game gets a new one.
    const { seed, daily } = game.header;
    return this.start(this.worldOf(game), gradeOfMap(game.header.map) ? { seed, daily } : {});
  }

  resume(path: string): void {
    if (this.saved?.autosave?.file.listedPath !== path)
      this.switchTo(SavedGame.resume(path, this.saving));
  }

  /** Goes on from the end of a recording that has no file, such as a script's. */
  practise(recording: Recording): void {
    this.switchTo(SavedGame.unsaved(recording, this.saving));
  }

  /** Applies a setting and then stores it. If it cannot be stored, it still lasts for this session. */
  changeSetting(key: SettingKey, value: SettingValue): void {
    const { settings, device, mode } = this.display;
    const display = displayFor({ ...settings, [key]: value }, device);
    this.display = device.canSwitchMode() ? display : { ...display, mode };
    try {
      this.saving.storage.editSettings((text) => withSetting(text, key, value));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(`This holds until you quit, but is not kept: ${error.message}`);
    }
  }

  close(): void {
    this.saved?.close();
    this.menuHost.close();
  }

  /** Saves the finished turns but no snapshot, because the state may be that of half a turn. */
  closeAfterError(): void {
    this.saved?.autosave?.verify();
    this.saved?.autosave?.close();
  }

  /** The old game is closed only once the new one has opened, so a failure to open loses nothing. */
  private switchTo(next: SavedGame): RecordedPlaythrough {
    this.close();
    const failure = this.saved?.autosave?.failure;
    if (failure !== undefined)
      this.notices.push(`The last turns of the game that you left are not saved: ${failure}.`);
    this.saved = next;
    if (this.saving.autosaves) this.guide.follow(next.game);
    return next.game;
  }

  /** The world's file may be gone by now, so the text in the game's header is used. */
  private worldOf({ header, plan }: RecordedPlaythrough): WorldChoice {
    if (header.map === RANDOM) return this.catalog.choose(RANDOM);
    return {
      name: header.map,
      forSeed: (seed) => ({ source: header.world, plan: planAt(plan, seed) }),
    };
  }
}
