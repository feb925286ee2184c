import { SHORTCUTS } from "../keys/keymap";
import type { Style } from "../layout/lay-out";
import { MapGlyphs } from "../layout/map/map-glyphs";
import type { Window } from "../layout/pictures/picture-size";
import type { Mode } from "./mode";
import { surveyPage } from "./pages";

/**
 * Opens a page that can be read over any mode that shows a game, if the key asks for one. Closing
 * the page leads back to that mode as it was.
 */
export function pageOver(mode: Mode, key: string, style: Style, window: Window): Mode | undefined {
  const scene = mode.scene();
  if (!("game" in scene) || scene.page || scene.cover || mode.takesEveryKey) return undefined;
  if (scene.choices?.some((choice) => choice.key === key)) return undefined;
  const game = scene.preview?.board ?? scene.game;
  const meaning = style.keymap.forEdition(game.content.edition).meaning(key);
  return meaning === SHORTCUTS.survey
    ? surveyPage(game, new MapGlyphs(game, style.tiles), mode, window)
    : undefined;
}
