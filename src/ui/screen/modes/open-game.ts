import { WinWatch } from "../../../bot/search/win-watch";
import type { RecordedPlaythrough } from "../../../playthrough/game-file/recorded-playthrough";
import { MapGlyphs } from "../layout/map/map-glyphs";
import { EndingMode } from "./ending-mode";
import type { Mode } from "./mode";
import { PlayMode } from "./play-mode";
import { PuzzleMode } from "./puzzle-mode";
import type { GameContext } from "./game-context";
import { withHeroName } from "../../wording/names";
import { uiOf } from "../../editions/ui-of";

export interface GameScreenOptions extends Pick<GameContext, "keymap" | "settings" | "notices"> {
  /** Leaves the current game and starts a new one, in the same world unless `map` names another. */
  nextGame(map?: string): RecordedPlaythrough;
  /** Returns the name of the puzzle or lesson that follows a game's, if there is one. */
  sequelTo?(game: RecordedPlaythrough): string | undefined;
  home?(from: Mode): Mode;
}

/** Returns the first mode of a game. */
export function openGame(game: RecordedPlaythrough, options: GameScreenOptions): Mode {
  const sequel = options.sequelTo?.(game);
  const IdleMode = game.plan.par === undefined ? PlayMode : PuzzleMode;
  const { edition } = game.content;
  const context: GameContext = {
    // These are getters because the settings may change in the middle of a game.
    get keymap() {
      return options.keymap.forEdition(edition);
    },
    get glyphs() {
      return new MapGlyphs(game, options.settings.tiles);
    },
    get settings() {
      return options.settings;
    },
    notices: options.notices,
    game,
    idleMode(notice, fadeUntilTurn) {
      const lines = [...(notice ? [notice] : []), ...options.notices.splice(0)];
      return new (game.isOver ? EndingMode : IdleMode)(context, lines, fadeUntilTurn);
    },
    playAgain: () => openGame(options.nextGame(), options),
    winWatch: new WinWatch(game),
    hasNext: sequel !== undefined,
    playNext: () => openGame(options.nextGame(sequel), options),
    home: (from) => options.home?.(from) ?? from,
  };
  const heroGlyph = context.glyphs.glyphOf(game.view().mario);
  const welcome = uiOf(game.content).screen.welcome(heroGlyph, context.keymap);
  return context.idleMode(game.turnsPlayed === 0 ? withHeroName(welcome, game.content) : undefined);
}
