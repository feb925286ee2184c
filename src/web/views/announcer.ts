import { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { View } from "../../playthrough/view";
import { ScreenReaderPresenter } from "../../ui/plain/screen-reader-presenter";
import { HomeCover } from "../../ui/screen/layout/home/home-cover";
import type { MenuScene, Scene } from "../../ui/screen/scene";
import { previewLines } from "../../ui/wording/choices/board-preview";
import { lastTurn } from "../../ui/wording/events/messages";
import { pickMenu, pickPrompt } from "../../ui/wording/quest/pick-menu";
import { verdictOf, VERDICTS } from "../../ui/wording/quest/room-result";
import { lessonOf } from "../../ui/wording/lessons";

/** Gives the words for a screen reader: those of the screen-reader mode, once for each turn. */
export class Announcer {
  private presenter = new ScreenReaderPresenter();
  private last: { readonly scene: Scene; readonly view: View; readonly frame: string } | undefined;

  /** Returns what to say of the turn, and what to say of the moment. Each is said when it changes. */
  wordsFor(scene: Scene | MenuScene, warnsOfCorners: boolean): [turn: string, moment: string] {
    if (!("game" in scene)) return ["", menuWords(scene)];
    const { game } = scene;
    const view = game.view();
    if (this.last?.scene.game !== game) this.presenter = new ScreenReaderPresenter(warnsOfCorners);
    if (this.last?.view !== view) {
      const messages = [...(game.stepsPlayed === 0 ? lessonOf(game.plan) : []), ...lastTurn(game)];
      const isWhole = game instanceof RecordedPlaythrough;
      const frame = isWhole
        ? this.presenter.frame(game, { type: "moved", messages })
        : messages.join(" ");
      this.last = { scene, view, frame };
    }
    return [this.last.frame, momentWords(scene).join(" ")];
  }
}

function momentWords({
  game,
  page,
  preview,
  picking,
  showsVerdict,
  tips = [],
  notice = [],
}: Scene): string[] {
  const view = game.view();
  if (page) return [page.title];
  if (preview) return previewLines(preview, view);
  if (showsVerdict) return [VERDICTS[verdictOf(view)]];
  if (!view.pick || picking?.key === undefined) return [...tips, ...notice];
  const menu = pickMenu(view.pick, game);
  const entry = menu.entries.find(({ key }) => key === picking.key);
  const details = entry?.details.map(({ text }) => text) ?? [];
  return [`${entry?.title ?? ""}.`, ...details, pickPrompt(menu, entry)];
}

function menuWords({ cover }: MenuScene): string {
  if (!(cover instanceof HomeCover)) return "";
  const { menu, selected, message } = cover.menus;
  const entry = menu.entries[selected];
  return [message, menu.title, entry?.label, ...(entry?.notes ?? []), entry?.about]
    .filter(Boolean)
    .join(". ");
}
