import type { Size } from "../../engine/geometry";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Palette } from "../colour/palette";
import type { Presenter } from "../lines/presenter";
import { asText } from "../../support/user-text";
import { STORY } from "../wording/help";
import { summaryText } from "../wording/summary";
import { menuLines } from "../wording/labels";
import { plainFrame } from "./plain-frame";

export class PlainPresenter implements Presenter {
  readonly outlivesMario = true;

  constructor(
    private readonly palette: Palette,
    private readonly window: () => Size | undefined,
  ) {}

  opening({ plan }: RecordedPlaythrough): string {
    return asText([
      `mario-cli: ${plan.name}. ${STORY}`,
      "Type a key from the menu and press Enter. ? is help, q quits.",
    ]);
  }

  frame(game: RecordedPlaythrough, messages: readonly string[]): string {
    const below = game.isOver ? endingLines(game) : menuLines(game.menu());
    return asText(plainFrame(game, { messages, below }, this.palette, this.window()));
  }

  answer(_game: RecordedPlaythrough, lines: readonly string[]): string {
    return asText(lines);
  }
}

export function endingLines(game: RecordedPlaythrough): string[] {
  const view = game.view();
  const undo = view.outcome === "lost" ? ["Type z to undo the last turn, or q to quit."] : [];
  return [...summaryText(view, game), ...undo];
}
