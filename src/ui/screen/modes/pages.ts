import { withBoundKeys } from "../../wording/lessons";
import { withHeroName } from "../../wording/names";
import { glyphHelp, keyHelp } from "../../wording/descriptions/help";
import { historyText } from "../../wording/events/history";
import { inventoryText } from "../../wording/descriptions/state";
import { questHelp } from "../../wording/quest/help";
import { uiOf } from "../../editions/ui-of";
import { foeText } from "../../wording/descriptions/intents";
import { PANEL } from "../layout/map/pane-size";
import { badgeRules } from "../layout/panel/badge-lines";
import { deviceEntries, foesByUrgency } from "../layout/panel/threat-lines";
import { PictureGlyphs } from "../layout/pictures/picture-glyphs";
import { picturePane, type Window } from "../layout/pictures/picture-size";
import type { Mode } from "./mode";
import { PageMode } from "./page-mode";
import type { GameContext } from "./game-context";
import type { Playthrough } from "../../../playthrough/playthrough";
import type { MapGlyphs } from "../layout/map/map-glyphs";

export const inventoryPage = ({ game }: GameContext, from: Mode): Mode =>
  new PageMode(from, "Inventory", inventoryText(game.view()));

/** Lists whole what the side panel abridges, and says where each enemy stands. */
export function surveyPage(game: Playthrough, shown: MapGlyphs, from: Mode): Mode {
  const view = game.view();
  const devices = deviceEntries(view, PANEL.widest, shown).flatMap(({ lines }) => lines);
  const groups = [
    foesByUrgency(view).map((foe) => `${shown.glyphOf(foe.actor)} ${foeText(foe, view)}`),
    devices.map((line) => line.map(([text]) => text).join("")),
    badgeRules(game),
    inventoryText(view),
  ].filter(({ length }) => length > 0);
  return new PageMode(from, "Survey", groups.flatMap((group) => ["", ...group]).slice(1));
}

export function messagesPage(
  { game, keymap }: GameContext,
  from: Mode,
  last: readonly string[] = [],
): Mode {
  const lines = historyText(game, Infinity, uiOf(game.content).screen.foldEvents).map((line) =>
    withBoundKeys(line, game, keymap.show),
  );
  return new PageMode(from, "Messages", [...lines, ...last], Infinity);
}

export function helpPage(context: GameContext, from: Mode, window: Window): Mode {
  const { game, keymap } = context;
  const glyphs = picturePane(game, window) ? new PictureGlyphs(game) : context.glyphs;
  const { content } = game;
  const signs = uiOf(content).help.signs(glyphs);
  const kinds = glyphHelp(game, window.width, (thing) => glyphs.glyphOf(thing));
  return new PageMode(from, "Help", [
    // A front end with controls of its own begins with those.
    ...(context.controls?.help
      ? []
      : questHelp(game, keymap.show).map((line) => glyphs.applyTo(line))),
    ...keyHelp(content, "screen", keymap.show, context.controls?.help),
    ...signs.map((line) => withHeroName(line, content)),
    ...kinds.flatMap((group) => ["", ...group]),
  ]);
}
