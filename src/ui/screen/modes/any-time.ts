import { SHORTCUTS } from "../keys/keymap";
import type { Style } from "../layout/lay-out";
import { MapGlyphs } from "../layout/map/map-glyphs";
import { picturePane, type Window } from "../layout/pictures/picture-size";
import type { Mode } from "./mode";
import { surveyPage } from "./pages";
import { PictureGlyphs } from "../layout/pictures/picture-glyphs";
import { buildPage } from "./build-page";

/**
 * Opens a page that can be read over any mode that shows a game, if the key asks for one. Closing
 * the page leads back to that mode as it was.
 */
export function pageOver(mode: Mode, key: string, style: Style, window: Window): Mode | undefined {
  const scene = mode.scene();
  if (!("game" in scene) || scene.page || mode.takesEveryKey) return undefined;
  if (scene.choices?.some((choice) => choice.key === key)) return undefined;
  const game = scene.preview?.board ?? scene.game;
  const { level, pick } = game.plan;
  const meaning = style.keymap.forEdition(game.content.edition).meaning(key);
  const glyphs = (): MapGlyphs =>
    picturePane(game, window) ? new PictureGlyphs(game) : new MapGlyphs(game, style.tiles);
  if (meaning === SHORTCUTS.build && level?.quest) return buildPage(game, level, glyphs(), mode);
  if (meaning !== SHORTCUTS.survey || scene.cover || pick) return undefined;
  return surveyPage(game, glyphs(), mode);
}
