import { WinWatch } from "../../../bot/search/win-watch";
import type { RecordedPlaythrough } from "../../../playthrough/game-file/recorded-playthrough";
import { MapGlyphs } from "../layout/map/map-glyphs";
import type { GameContext } from "./game-context";

/** The player's keys and settings. */
export type Preferences = Pick<GameContext, "keymap" | "settings" | "controls" | "hasShell">;

type Transitions = Pick<GameContext, "idleMode"> &
  Partial<
    Pick<
      GameContext,
      "notices" | "tips" | "playAgain" | "hasNext" | "idleTask" | "playNext" | "home"
    >
  >;

/** Makes the context of a game. By default it leads to no other game, and has no home menu. */
export function createContext(
  game: RecordedPlaythrough,
  preferences: Preferences,
  transitions: Transitions,
): GameContext {
  const { edition } = game.content;
  return {
    game,
    // These are getters because the settings may change in the middle of a game.
    get keymap() {
      return preferences.keymap.forEdition(edition);
    },
    get glyphs() {
      return new MapGlyphs(game, preferences.settings.tiles);
    },
    get settings() {
      return preferences.settings;
    },
    get controls() {
      return preferences.controls;
    },
    hasShell: preferences.hasShell,
    winWatch: new WinWatch(game),
    notices: [],
    tips: () => [],
    hasNext: false,
    playAgain: () => transitions.idleMode(),
    playNext: () => transitions.idleMode(),
    home: (from) => from,
    ...transitions,
  };
}
