import { jsonLine } from "../../playthrough/game-file/format";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Reply } from "../lines/commands";
import type { Presenter } from "../lines/presenter";
import { summaryText } from "../wording/records/summary";
import { menuOf, boardOf, frameHeaderOf } from "./frame";
import { surroundingsOf } from "./surroundings";

/** Writes one JSON object for each line that is read. */
export class JsonPresenter implements Presenter {
  readonly continuesAfterDeath = false;

  opening(): string {
    return "";
  }

  frame(game: RecordedPlaythrough, { messages, played = [], hint }: Reply): string {
    const view = game.view();
    return jsonLine({
      ...frameHeaderOf(game),
      ...boardOf(view),
      ...surroundingsOf(game),
      messages,
      events: game.events,
      played,
      hint,
      menu: menuOf(game),
      summary: game.isOver ? summaryText(view, game) : undefined,
    });
  }

  answer(game: RecordedPlaythrough, reply: Reply): string {
    return this.frame(game, reply);
  }

  refusal(game: RecordedPlaythrough, reason: string): string {
    return jsonLine({ error: reason, turn: game.view().turn });
  }
}
