import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { asText } from "../../support/user-text";
import type { Reply } from "./commands";
import { PresenterDecorator, type Presenter } from "./presenter";

/** These commands leave the present game without leaving the program. */
export type NavigationCommand = "home" | "again" | "next";

/** Wraps a presenter, and tells a person at a terminal how to get to another game. */
export class NavigationPresenter extends PresenterDecorator {
  constructor(
    inner: Presenter,
    private readonly hasNextMap: boolean,
  ) {
    super(inner);
  }

  override opening(game: RecordedPlaythrough): string {
    const tip = "Type home for other games, saves, scores and settings.";
    return super.opening(game) + asText([tip]);
  }

  override frame(game: RecordedPlaythrough, reply: Reply): string {
    const next = this.commands(game).includes("next") ? "next for the next one, " : "";
    const offer = `Type ${next}again to play again, or home for other games.`;
    return super.frame(game, reply) + asText(game.isOver ? [offer] : []);
  }

  commands(game: RecordedPlaythrough): NavigationCommand[] {
    if (!game.isOver) return ["home"];
    const leadsOn = this.hasNextMap && game.view().outcome === "won";
    return leadsOn ? ["home", "again", "next"] : ["home", "again"];
  }
}
