import type { Size } from "../../engine/geometry";
import type { WorldPlan } from "../../game/content/plan";
import { warnedMenu } from "../../playthrough/corners";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { asText } from "../../support/user-text";
import type { Palette } from "../colour/palette";
import type { Reply } from "../lines/commands";
import type { Presenter } from "../lines/presenter";
import { menuLines } from "../wording/choices/labels";
import { lessonOf } from "../wording/lessons";
import { endingText, type WorldsFormatter } from "../wording/records/summary";
import { uiOf } from "../editions/ui-of";
import { plainFrame } from "./plain-frame";
import { pickLines } from "../wording/quest/pick-lines";
import { endingLinesOf, questEnding } from "../wording/quest/ending";
import { hangingIndent } from "../wording/table";

export class PlainPresenter implements Presenter {
  readonly continuesAfterDeath = true;

  constructor(
    private readonly palette: Palette,
    private readonly window: () => Size | undefined,
    private readonly warnsOfCorners = true,
  ) {}

  opening({ plan }: RecordedPlaythrough): string {
    return asText([
      `mario-cli: ${plan.name}. ${plan.content.edition.story}`,
      "Type a key from the menu and press Enter. ? is help, q quits.",
      ...firstLessons(plan),
    ]);
  }

  frame(game: RecordedPlaythrough, { messages }: Reply): string {
    const window = this.window();
    const { pick } = game.view();
    if (pick) {
      const lines = ["", ...messages, ...pickLines(pick, game)];
      return asText(window ? lines.flatMap((line) => hangingIndent(line, window.width)) : lines);
    }
    const below = game.isOver ? endingLines(game) : this.menuOf(game, window);
    return asText(plainFrame(game, { messages, below }, this.palette, window));
  }

  answer(_game: RecordedPlaythrough, { messages }: Reply): string {
    return asText(messages);
  }

  private menuOf(game: RecordedPlaythrough, window: Size | undefined): string[] {
    const menu = warnedMenu(game, this.warnsOfCorners);
    return window ? uiOf(game.content).lines.terminalMenu(menu, window.width) : menuLines(menu);
  }
}

export const firstLessons = (plan: WorldPlan): string[] => [
  ...uiOf(plan.content).lines.tips,
  ...lessonOf(plan),
];

export function endingLines(game: RecordedPlaythrough, listWorlds?: WorldsFormatter): string[] {
  const view = game.view();
  const undo = view.outcome === "lost" ? ["Type z to undo the last turn, or q to quit."] : [];
  const quest = view.level?.quest && !game.isPractice ? endingLinesOf(questEnding(view, game)) : [];
  return [...endingText(view, game, listWorlds), ...quest, ...undo];
}
