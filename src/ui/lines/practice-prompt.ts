import type { Practice } from "../../playthrough/practice";
import { Refusal } from "../../playthrough/refusal";
import { asText } from "../../support/user-text";
import { objectionText } from "../wording/choices/refusals";
import { practiceText } from "../wording/records/review";
import { runCommand } from "./commands";
import type { Presenter } from "./presenter";

/** How a line mode shows a practice. */
export interface PracticeStyle {
  /** Each practice needs its own presenter, since a presenter may remember what it has said. */
  newPresenter(): Presenter;
  readonly warnsOfCorners: boolean;
}

/** Plays a practice at a line prompt, with the commands of any game. */
export class PracticePrompt {
  private readonly presenter: Presenter;

  constructor(
    private readonly game: Practice,
    private readonly style: PracticeStyle,
    /** This sentence follows every turn, and names the commands that only this practice has. */
    private readonly commands: string,
  ) {
    this.presenter = style.newPresenter();
  }

  frame(messages: readonly string[] = []): string {
    const { game, presenter, commands } = this;
    return (
      presenter.frame(game, { type: "moved", messages }) + asText([practiceText(game), commands])
    );
  }

  /** Carries out a line and returns the text to print, or undefined if the line asks to quit. */
  take(line: string): string | undefined {
    const { game } = this;
    try {
      const reply = runCommand(line, game, this.style.warnsOfCorners);
      if (reply.type === "quit") return undefined;
      return reply.type === "moved"
        ? this.frame(reply.messages)
        : this.presenter.answer(game, reply);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return asText([objectionText(error.objection, game)]);
    }
  }
}
