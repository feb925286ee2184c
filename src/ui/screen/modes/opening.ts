import { WinWatch } from "../../../bot/search/win-watch";
import type { RecordedPlaythrough } from "../../../playthrough/game-file/recorded-playthrough";
import { Legend } from "../layout/map/legend";
import { EndingMode } from "./ending-mode";
import type { Mode } from "./mode";
import { PlayMode } from "./play-mode";
import { PuzzleMode } from "./puzzle-mode";
import type { Stage } from "./stage";
import { starring } from "../../wording/names";
import { uiOf } from "../../editions/ui-of";

export interface StagePlan extends Pick<Stage, "keymap" | "settings" | "notices"> {
  /** Leaves the present game, and gives a new one: of the same world, unless another is named. */
  nextGame(map?: string): RecordedPlaythrough;
  /** The puzzle that follows a game's, if one does. */
  sequelTo?(game: RecordedPlaythrough): string | undefined;
  home?(from: Mode): Mode;
}

/** The first mode of a game. */
export function open(game: RecordedPlaythrough, plan: StagePlan): Mode {
  const sequel = plan.sequelTo?.(game);
  const Waiting = game.plan.par === undefined ? PlayMode : PuzzleMode;
  const { edition } = game.content;
  const stage: Stage = {
    // The settings may change in the middle of a game.
    get keymap() {
      return plan.keymap.in(edition);
    },
    get legend() {
      return new Legend(game, plan.settings.tiles);
    },
    get settings() {
      return plan.settings;
    },
    notices: plan.notices,
    game,
    atRest(notice, newsAfter) {
      const said = [...(notice ? [notice] : []), ...plan.notices.splice(0)];
      return new (game.isOver ? EndingMode : Waiting)(stage, said, newsAfter);
    },
    playAgain: () => open(plan.nextGame(), plan),
    watch: new WinWatch(game),
    hasNext: sequel !== undefined,
    playNext: () => open(plan.nextGame(sequel), plan),
    home: (from) => plan.home?.(from) ?? from,
  };
  const heroGlyph = stage.legend.glyphOf(game.view().mario);
  const welcome = uiOf(game.content).screen.welcome(heroGlyph, stage.keymap);
  return stage.atRest(game.turnsPlayed === 0 ? starring(welcome, game.content) : undefined);
}
