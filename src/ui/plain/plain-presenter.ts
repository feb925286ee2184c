import type { Size } from "../../engine/geometry";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { asText } from "../../support/user-text";
import type { Palette } from "../colour/palette";
import type { Reply } from "../lines/commands";
import type { Presenter } from "../lines/presenter";
import { menuLines } from "../wording/labels";
import { summaryText } from "../wording/summary";
import { plainFrame } from "./plain-frame";

export class PlainPresenter implements Presenter {
  readonly outlivesMario = true;

  constructor(
    private readonly palette: Palette,
    private readonly window: () => Size | undefined,
  ) {}

  opening({ plan }: RecordedPlaythrough): string {
    return asText([
      `mario-cli: ${plan.name}. ${plan.content.edition.story}`,
      "Type a key from the menu and press Enter. ? is help, q quits.",
    ]);
  }

  frame(game: RecordedPlaythrough, { messages }: Reply): string {
    const below = game.isOver ? endingLines(game) : menuLines(game.menu());
    return asText(plainFrame(game, { messages, below }, this.palette, this.window()));
  }

  answer(_game: RecordedPlaythrough, { messages }: Reply): string {
    return asText(messages);
  }
}

export function endingLines(game: RecordedPlaythrough): string[] {
  const view = game.view();
  const undo = view.outcome === "lost" ? ["Type z to undo the last turn, or q to quit."] : [];
  return [...summaryText(view, game), ...undo];
}
