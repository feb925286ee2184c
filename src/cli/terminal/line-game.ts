import { canReview, Review } from "../../bot/review";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { Refusal } from "../../playthrough/refusal";
import { isTooLong } from "../../support/limits";
import { asText } from "../../support/user-text";
import { confirmingRunner } from "../../ui/lines/confirm-assistance";
import { runCommand, type Reply } from "../../ui/lines/commands";
import type { PracticeStyle } from "../../ui/lines/practice-prompt";
import type { Presenter } from "../../ui/lines/presenter";
import { ReviewPrompt } from "../../ui/lines/review-prompt";
import { objectionText } from "../../ui/wording/choices/refusals";
import { lastTurn } from "../../ui/wording/events/messages";
import type { LineSource } from "./line-sources";
import type { Output } from "./output";

export interface LineChannels {
  readonly input: LineSource;
  readonly output: Output;
  readonly errors: Output;
  /** Whether a person is typing, and so can be asked to confirm. A pipe's lines were written ahead. */
  readonly isInteractive: boolean;
  /** Whether lines are still read after the game has been won or lost. */
  readonly outlivesGame?: boolean;
  readonly warnsOfCorners?: boolean;
  /** If this is given, an ending offers the review, whose practice is shown in this style. */
  readonly practice?: PracticeStyle | undefined;
  /** Messages for stderr. Other code adds to them, for example when saving fails. */
  readonly notices: string[];
}

export async function playByLines(
  game: RecordedPlaythrough,
  presenter: Presenter,
  channels: LineChannels,
): Promise<void> {
  const { input, output, errors, notices } = channels;
  const isFinished = (): boolean =>
    output.isClosed ||
    (game.isOver &&
      !channels.outlivesGame &&
      !(presenter.continuesAfterDeath && game.view().outcome === "lost"));
  const flush = async (): Promise<void> => {
    await output.flush();
    await errors.print(notices.splice(0));
  };

  // A presenter that formats its own refusals is talking to a program, which is not asked to confirm.
  const carryOut = channels.isInteractive && !presenter.refusal ? confirmingRunner() : runCommand;

  let review: ReviewPrompt | undefined;
  /** Shows the turn that the game is at. An ending that still reads lines also offers its review. */
  const frame = (reply: Reply): string => {
    const { practice } = channels;
    const offersReview = practice && game.isOver && !isFinished() && canReview(game.content);
    review = offersReview ? new ReviewPrompt(new Review(game).think(), practice) : undefined;
    return presenter.frame(game, reply) + asText(review?.offer() ?? []);
  };

  /** Plays or answers one line, and returns whether to keep reading. */
  const take = (line: string): boolean => {
    const reviewed = review?.take(line);
    if (reviewed !== undefined) {
      output.add(reviewed);
      return true;
    }
    try {
      const reply = carryOut(line, game, channels.warnsOfCorners);
      if (reply.type === "quit") return false;
      output.add(reply.type === "moved" ? frame(reply) : presenter.answer(game, reply));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (game.isOver && !channels.isInteractive) return false;
      const reason = objectionText(error.objection, game);
      if (presenter.refusal) output.add(presenter.refusal(game, reason));
      else notices.push(reason);
    }
    return true;
  };

  output.add(presenter.opening(game) + frame({ type: "moved", messages: lastTurn(game) }));
  await flush();
  if (isFinished()) return;
  for await (const lines of input) {
    for (const line of lines) {
      if (line.trim() === "" && !isTooLong(line)) continue;
      if (!take(line) || isFinished()) return flush();
      if (output.isFull || notices.length > 0) await flush();
    }
    await flush();
    if (isFinished()) return;
  }
}
