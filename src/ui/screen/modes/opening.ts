import type { RecordedPlaythrough } from "../../../playthrough/game-file/recorded-playthrough";
import type { Mode } from "./mode";
import { EndingMode, PlayMode } from "./play-mode";
import type { Stage } from "./stage";

export interface StagePlan extends Pick<Stage, "keymap" | "isAnimated" | "notices"> {
  /** Leaves the present game, and gives a new one. */
  nextGame(): RecordedPlaythrough;
}

/** The first mode of a game. */
export function open(game: RecordedPlaythrough, plan: StagePlan): Mode {
  const stage: Stage = {
    ...plan,
    game,
    atRest(notice, newsAfter) {
      const said = [...(notice ? [notice] : []), ...plan.notices.splice(0)];
      return new (game.isOver ? EndingMode : PlayMode)(stage, said, newsAfter);
    },
    playAgain: () => open(plan.nextGame(), plan),
  };
  const welcome = `You are Mario (m). Move with the arrows or the digits below; ${plan.keymap.show("?")} is help.`;
  return stage.atRest(game.turnsPlayed === 0 ? welcome : undefined);
}
