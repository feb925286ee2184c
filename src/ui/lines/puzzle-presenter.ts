import { WinWatch } from "../../bot/search/win-watch";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { asText } from "../../support/user-text";
import { NO_WIN_LEFT } from "../wording/lessons";
import { shellOption } from "../wording/shell";
import type { Reply } from "./commands";
import { PresenterDecorator, type Presenter } from "./presenter";

/** Wraps a presenter, and offers a retry of the puzzle or the next one. */
export class PuzzlePresenter extends PresenterDecorator {
  private readonly watch: WinWatch;

  constructor(
    inner: Presenter,
    game: RecordedPlaythrough,
    private readonly nextMap: string | undefined,
  ) {
    super(inner);
    this.watch = new WinWatch(game);
  }

  override frame(game: RecordedPlaythrough, reply: Reply): string {
    return super.frame(game, reply) + asText(this.offers(game));
  }

  private offers(game: RecordedPlaythrough): string[] {
    const { outcome, resetsLeft } = game.view();
    if (outcome === "won")
      return this.nextMap ? [`Next puzzle: mario-cli ${shellOption("--map", this.nextMap)}`] : [];
    if (outcome === "lost") return ["Type r to try again."];
    if (game.stepsPlayed === 0) return [];
    this.watch.think();
    return this.watch.isWinLeft
      ? []
      : [`${NO_WIN_LEFT} Type ${resetsLeft > 0 ? "r" : "retry"} to try again, or z to undo.`];
  }
}
