import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { MenuEntry } from "../../playthrough/playthrough";
import { asText, printable } from "../../support/user-text";
import { tilesAround, type Reply } from "../lines/commands";
import type { Presenter } from "../lines/presenter";
import { fullLabel } from "../wording/labels";
import { whatIsNear } from "../wording/look";
import { DIRECTION_NAMES, the } from "../wording/names";
import { goalText, stateText } from "../wording/state";
import { endingLines } from "./plain-presenter";

const NEAR = 6;
const MOST_SIGHTS = 6;

/** Words alone, and as few as will do: what has not changed is not said again. */
export class ScreenReaderPresenter implements Presenter {
  readonly outlivesMario = true;
  private said = new Set<string>();

  opening({ plan, seed }: RecordedPlaythrough): string {
    return asText([
      `mario-cli: ${plan.name}, seed ${printable(seed)}. ${plan.content.edition.story}`,
      "Type a key and press Enter. The digits lie as on a number pad, and 5 waits.",
      "Other commands: look, look toad, travel coin, menu, hint, undo, help, quit.",
    ]);
  }

  frame(game: RecordedPlaythrough, { messages }: Reply): string {
    const view = game.view();
    const facts = [
      `In ${view.zone}.`,
      `${stateText(view).replace("/", " of ").replaceAll(" | ", ". ")}.`,
      `Standing on ${the(view.tileAt(view.mario).ground.appearance)}.`,
      `Goal: ${goalText(view).replace(/ \(.\)/, "")}.`,
    ];
    const news = facts.filter((fact) => !this.said.has(fact));
    this.said = new Set(facts);
    const near = whatIsNear(tilesAround(view, NEAR), view, MOST_SIGHTS).map((sight) => `${sight}.`);
    const rest = game.isOver ? endingLines(game) : [...near, ...spokenMenu(game.menu())];
    return asText([`Turn ${view.turn}.`, ...messages, ...news, ...rest]);
  }

  answer(_game: RecordedPlaythrough, { messages }: Reply): string {
    return asText(messages);
  }
}

/** Harmless steps share one line. With no map to see, every other label names its direction. */
function spokenMenu(menu: readonly MenuEntry[]): string[] {
  const walks: string[] = [];
  const others: string[] = [];
  for (const entry of menu) {
    const { key, offer } = entry;
    const label = fullLabel(entry);
    const way = "direction" in offer ? DIRECTION_NAMES[offer.direction] : undefined;
    if (way && label === `Walk ${way}`) walks.push(`${key} ${way}`);
    else others.push(`${key}: ${label}${way && !label.includes(way) ? `, ${way}` : ""}`);
  }
  return [...(walks.length > 0 ? [`Walk: ${walks.join(", ")}.`] : []), ...others];
}
