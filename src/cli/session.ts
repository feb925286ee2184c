import { resolve } from "node:path";
import { planAt } from "../playthrough/campaign/campaign";
import type { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import { mainMenu } from "../ui/home/main-menu";
import { KindTracker } from "../ui/home/guide-entries";
import { MenuStack } from "../ui/home/menu-stack";
import type { Display } from "./display";
import { chooseWorld, RANDOM, type WorldChoice } from "./files/world-choice";
import { Home } from "./home";
import { GuideFile } from "./storage/guide-file";
import { freshSeed } from "./storage/games-folder";
import { SavedGame, type Saving } from "./storage/saved-game";

/** One sitting: the game that is open, how it is shown, and the menus that change both. */
export class Session {
  saved: SavedGame | undefined;
  readonly guide = new GuideFile();
  private lastMenus: MenuStack | undefined;
  private home: Home | undefined;

  constructor(
    first: SavedGame | undefined,
    public display: Display,
    readonly saving: Saving,
  ) {
    if (first) this.take(first);
    else this.openHome();
  }

  /** While the player is in the menus. */
  get menus(): MenuStack | undefined {
    return this.lastMenus?.isClosed ? undefined : this.lastMenus;
  }

  openHome(): MenuStack {
    const home = (this.home ??= new Home(this));
    return (this.lastMenus = new MenuStack(() => mainMenu(home), this.saved !== undefined));
  }

  start(world: WorldChoice, seed = freshSeed(), daily?: boolean): RecordedPlaythrough {
    return this.take(SavedGame.start(world, seed, this.saving, daily));
  }

  /** A new game: of the same world as another, unless one is named. */
  startAfter(game: RecordedPlaythrough, map?: string): RecordedPlaythrough {
    return this.start(map === undefined ? worldOf(game) : chooseWorld(map));
  }

  resume(path: string): void {
    const open = this.saved?.writer?.path;
    if (open === undefined || resolve(open) !== resolve(path))
      this.take(SavedGame.resume(path, this.saving));
  }

  /** The old game is left only once the new one has opened. */
  private take(next: SavedGame): RecordedPlaythrough {
    const { saved, saving } = this;
    saved?.close();
    const failure = saved?.writer?.failure;
    if (failure !== undefined)
      saving.notices.push(`The last turns of the game that you left are not saved: ${failure}.`);
    this.saved = next;
    if (saving.autosaves) this.noteSightings(next.game);
    return next.game;
  }

  /** Like an autosave, the guide is written from the first turn on. */
  private noteSightings(game: RecordedPlaythrough): void {
    const { journal } = game;
    const lookout = new KindTracker(game);
    const unwritten = lookout.newEntries();
    game.journal = (line) => {
      journal?.(line);
      if (game.turnsPlayed > 0) this.guide.add([...unwritten.splice(0), ...lookout.newEntries()]);
    };
  }
}

/** The world's file may be long gone, but the game has its text. */
function worldOf({ header, plan }: RecordedPlaythrough): WorldChoice {
  if (header.map === RANDOM) return chooseWorld(RANDOM);
  return {
    name: header.map,
    forSeed: (seed) => ({ source: header.world, plan: planAt(plan, seed) }),
  };
}
