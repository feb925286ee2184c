import { stepsBetween } from "../../engine/geometry";
import { warnedMenu } from "../../playthrough/corners";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { asText } from "../../support/user-text";
import type { Reply } from "../lines/commands";
import { tilesAround } from "../lines/look-around";
import type { Presenter } from "../lines/presenter";
import { briefMenu } from "../wording/choices/brief-menu";
import { placeName } from "../wording/lessons";
import { bonusText, goalText } from "../wording/descriptions/goals";
import { foesOf, isMenacing } from "../wording/descriptions/intents";
import { whatIsNear } from "../wording/descriptions/look";
import { the } from "../wording/names";
import { stateText } from "../wording/descriptions/state";
import type { WorldsFormatter } from "../wording/records/summary";
import { uiOf } from "../editions/ui-of";
import { endingLines, firstLessons } from "./plain-presenter";
import { pickLines } from "../wording/quest/pick-lines";

const NEAR = 6;
const MOST_THINGS_NEAR = 6;

const inWords: WorldsFormatter = (worlds) => worlds.map(({ name, text }) => `${name}: ${text}.`);

/** Presents a game in words alone. A fact that has not changed is not said again. */
export class ScreenReaderPresenter implements Presenter {
  readonly continuesAfterDeath = true;
  private said = new Set<string>();

  constructor(private readonly warnsOfCorners = true) {}

  opening(game: RecordedPlaythrough): string {
    const { plan, content } = game;
    const { lines } = uiOf(content);
    const title = [plan.name, ...lines.titleFacts(game)].join(", ");
    return asText([
      `mario-cli: ${title}. ${content.edition.story}`,
      "Type a key and press Enter. The digits lie as on a number pad, and 5 waits.",
      `Other commands: look, look toad, ${lines.travelCommands}, repeat, menu, hint, undo, help, quit.`,
      ...firstLessons(plan),
    ]);
  }

  frame(game: RecordedPlaythrough, { messages }: Reply): string {
    const view = game.view();
    if (view.pick) {
      this.said.clear();
      return asText([...messages, ...pickLines(view.pick, game)]);
    }
    const bonus = bonusText(view);
    const facts = [
      `In ${placeName(game)}.`,
      `${stateText(view).replace("/", " of ").replaceAll(" | ", ". ")}.`,
      `Standing on ${the(view.tileAt(view.mario).ground.appearance)}.`,
      `Goal: ${goalText(view).replace(/ \(.\)/gu, "")}.`.replace("!.", "!"),
      ...(bonus ? [`${bonus}.`] : []),
    ];
    const news = facts.filter((fact) => !this.said.has(fact));
    this.said = new Set(facts);
    const afar = foesOf(view).filter(
      (foe) => isMenacing(foe) && stepsBetween(foe, view.mario) > NEAR,
    );
    const tiles = [...tilesAround(view, NEAR), ...afar.map((foe) => view.tileAt(foe))];
    const near = whatIsNear(tiles, view, MOST_THINGS_NEAR).map((sight) => `${sight}.`);
    const rest = game.isOver
      ? endingLines(game, inWords)
      : [...near, ...briefMenu(warnedMenu(game, this.warnsOfCorners))];
    return asText([`Turn ${view.turn}.`, ...messages, ...news, ...rest]);
  }

  answer(_game: RecordedPlaythrough, { messages }: Reply): string {
    return asText(messages);
  }
}
