import type { Size } from "../../engine/geometry";
import type { WorldPlan } from "../../game/content/plan";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { asText } from "../../support/user-text";
import type { Palette } from "../colour/palette";
import type { Reply } from "../lines/commands";
import type { Presenter } from "../lines/presenter";
import { briefMenu } from "../wording/choices/brief-menu";
import { menuLines } from "../wording/choices/labels";
import { lessonOf } from "../wording/lessons";
import { endingText, type WorldsStyle } from "../wording/records/summary";
import { hanging, plainFrame } from "./plain-frame";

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
      ...firstLessons(plan),
    ]);
  }

  frame(game: RecordedPlaythrough, { messages }: Reply): string {
    const window = this.window();
    const below = game.isOver ? endingLines(game) : menuOf(game, window);
    return asText(plainFrame(game, { messages, below }, this.palette, window));
  }

  answer(_game: RecordedPlaythrough, { messages }: Reply): string {
    return asText(messages);
  }
}

/** With a line for every leap, a terminal would have no room for the map. */
function menuOf(game: RecordedPlaythrough, window: Size | undefined): string[] {
  return window && game.content.edition.verbs.includes("leap")
    ? briefMenu(game.menu()).flatMap((line) => hanging(line, window.width))
    : menuLines(game.menu());
}

export function firstLessons(plan: WorldPlan): string[] {
  const leap = "To leap two tiles, or onto an enemy, type a and a direction, as in a6.";
  return [...(plan.content.edition.verbs.includes("leap") ? [leap] : []), ...lessonOf(plan)];
}

export function endingLines(game: RecordedPlaythrough, listWorlds?: WorldsStyle): string[] {
  const view = game.view();
  const undo = view.outcome === "lost" ? ["Type z to undo the last turn, or q to quit."] : [];
  return [...endingText(view, game, listWorlds), ...undo];
}
