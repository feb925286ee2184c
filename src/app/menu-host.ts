import { EDITIONS } from "../editions/editions";
import type { Score } from "../playthrough/scores/scores";
import { printable } from "../support/user-text";
import type { GuideChapter } from "../ui/home/guide-entries";
import type { BundledWorld, MenuHost, NewGameOptions } from "../ui/home/menu-host";
import { SETTING_KEYS, type SettingKey, type SettingValue } from "../ui/settings/setting-table";
import type { Settings } from "../ui/settings/settings";
import { recoveryText, removalText, type Save } from "../ui/wording/records/saves";
import { scoreLines } from "../ui/wording/records/scores";
import type { Quest } from "../worlds/quests/file/quest-file";
import type { Run } from "../worlds/runs/run-file";
import { dailySeed } from "./ids";
import type { Pack } from "./pack";
import { recoverGame } from "./saves/read-game";
import { SaveList } from "./saves/save-list";
import { loadScores } from "./scores";
import type { Session } from "./session";
import { tryStorage, type Storage } from "./storage";

/** Answers the menus' questions and carries out their choices, for one session. */
export class SessionMenuHost implements MenuHost {
  private readonly storage: Storage;
  private readonly saveList: SaveList;

  constructor(private readonly session: Session) {
    this.storage = session.saving.storage;
    this.saveList = new SaveList(this.storage);
  }

  get settings(): Settings {
    return this.session.display.settings;
  }

  get settingKeys(): readonly SettingKey[] {
    return this.session.display.device.settingKeys ?? SETTING_KEYS;
  }

  get hasShell(): boolean {
    return this.session.display.device.isTerminal;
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
    return this.session.catalog.worlds();
  }

  puzzles(): BundledWorld[] {
    return this.session.catalog.puzzles();
  }

  pack(): Pack | undefined {
    const { saved, catalog } = this.session;
    return saved && catalog.packOf(saved.game)?.pack;
  }

  adventure(): Run {
    return this.session.catalog.adventure();
  }

  quest(): Quest {
    return this.session.catalog.quest();
  }

  saves(): Save[] {
    return this.saveList.list(this.session.saved?.autosave?.file.listedPath);
  }

  scores(): readonly Score[] {
    return tryStorage(() => loadScores(this.storage).scores) ?? [];
  }

  scoreTables(): string[] {
    return scoreLines(loadScores(this.storage).scores, EDITIONS);
  }

  guide(): GuideChapter[] {
    return this.session.guide.chapters(this.session.saved?.game);
  }

  start({ map, hero, rank, seed, isDaily }: NewGameOptions): void {
    const world = this.session.catalog.choose(map, { hero, rank });
    this.session.request(world, { seed: isDaily ? this.today : seed, daily: isDaily });
  }

  resume({ path }: Save): void {
    this.session.resume(path);
  }

  recover({ path }: Save): void {
    const copy = recoverGame(this.storage, path);
    this.session.resume(copy);
    this.session.notices.push(recoveryText(copy));
  }

  remove(saves: readonly Save[]): string {
    const { removed, refusals } = this.saveList.remove(saves);
    const [refusal] = refusals;
    return removalText(removed) + (refusal ? ` ${printable(refusal.message)}` : "");
  }

  close(): void {
    this.saveList.close();
  }

  changeSetting(key: SettingKey, value: SettingValue): void {
    this.session.changeSetting(key, value);
  }
}
