import { EDITIONS } from "../editions/editions";
import type { Score } from "../playthrough/scores/scores";
import { InputError, refuse } from "../support/input-error";
import { printable } from "../support/user-text";
import type { BundledWorld, MenuHost, NewGameOptions } from "../ui/home/menu-host";
import { KindTracker, type GuideChapter } from "../ui/home/guide-entries";
import type { SettingKey, SettingValue } from "../ui/settings/setting-table";
import type { Settings } from "../ui/settings/settings";
import { recoveryText, removalText, type Save } from "../ui/wording/records/saves";
import { scoreLines } from "../ui/wording/records/scores";
import type { Run } from "../worlds/runs/run-file";
import { changed } from "./display";
import { MAPS, PUZZLES, RUNS } from "./files/bundled";
import { puzzleCards, readAdventure, worldCards } from "./files/cards";
import { regularFile } from "./files/text-file";
import { chooseWorld } from "./files/world-choice";
import type { Session } from "./session";
import { recover } from "./storage/game-file-reader";
import { dailySeed } from "./storage/games-folder";
import { removeSaves, Saves } from "./storage/saves";
import { loadScores } from "./storage/score-file";
import { keepSetting } from "./storage/settings-file";
import { canPrompt } from "./terminal/line-sources";

/** The files and the clock behind the menus. What comes with the program is read once. */
export class Home implements MenuHost {
  private readonly list = new Saves();
  private readonly bundled: { worlds?: BundledWorld[]; puzzles?: BundledWorld[]; adventure?: Run } =
    {};

  constructor(private readonly session: Session) {}

  get settings(): Settings {
    return this.session.display.settings;
  }

  get isSaving(): boolean {
    return this.session.saving.autosaves;
  }

  get today(): string {
    return dailySeed();
  }

  get now(): number {
    return Date.now();
  }

  worlds(): BundledWorld[] {
    return (this.bundled.worlds ??= worldCards());
  }

  puzzles(): BundledWorld[] {
    return (this.bundled.puzzles ??= puzzleCards());
  }

  adventure(): Run {
    return (this.bundled.adventure ??= readAdventure());
  }

  saves(): Save[] {
    return this.list.list(this.session.saved?.writer?.path);
  }

  scores(): readonly Score[] {
    try {
      return loadScores().scores;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [];
    }
  }

  scoreTables(): string[] {
    return scoreLines(loadScores().scores, EDITIONS);
  }

  guide(): GuideChapter[] {
    const { saved, guide } = this.session;
    const all = guide.all(saved ? new KindTracker(saved.game).newEntries() : []);
    return EDITIONS.map(({ name, kinds }) => {
      const met = all.filter(({ edition }) => edition === name);
      const unmet = kinds.filter((some) => !met.some(({ kind }) => kind === some.name));
      return { edition: name, met, unmet: unmet.length };
    });
  }

  /** The menus mean the bundled world, whatever files lie about. */
  start({ map, hero, rank, isDaily }: NewGameOptions): void {
    const shelf = [MAPS, PUZZLES, RUNS].find((some) => some.names().includes(map));
    const world = chooseWorld(shelf?.pathOf(map) ?? map, undefined, { hero, rank });
    this.session.start({ ...world, name: map }, isDaily ? this.today : undefined, isDaily);
  }

  resume({ path }: Save): void {
    this.session.resume(path);
  }

  recover({ path }: Save): void {
    const copy = recover(regularFile(path));
    this.session.resume(copy);
    this.session.saving.notices.push(recoveryText(copy));
  }

  remove(saves: readonly Save[]): string {
    const { removed, refusals } = removeSaves(saves);
    const [refusal] = refusals;
    return removalText(removed) + (refusal ? ` ${printable(refusal.message)}` : "");
  }

  changeSetting(key: SettingKey, value: SettingValue): void {
    const { session } = this;
    const { mode } = session.display;
    const display = changed(session.display, { [key]: value });
    // Without a prompt of its own, a line mode reads stdin, and cannot share it with the screen.
    session.display = canPrompt() ? display : { ...display, mode };
    try {
      keepSetting(key, value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(`This holds until you quit, but is not kept: ${error.message}`);
    }
  }
}
