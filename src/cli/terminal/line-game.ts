import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { Refusal } from "../../playthrough/refusal";
import { narrate } from "../../ui/wording/messages";
import { obey } from "../../ui/lines/commands";
import type { Presenter } from "../../ui/lines/presenter";
import { isTooLong } from "../../support/limits";
import type { LineSource } from "./line-sources";
import type { Output } from "./output";

export interface LineChannels {
  readonly input: LineSource;
  readonly output: Output;
  readonly errors: Output;
  /** A person can be asked again. A pipe's lines were written before the game was lost. */
  readonly isInteractive: boolean;
  /** Filled by others, for example when saving fails. */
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
    (game.isOver && !(presenter.outlivesMario && game.view().outcome === "lost"));
  const flush = async (): Promise<void> => {
    await output.flush();
    await errors.print(notices.splice(0));
  };

  /** Says whether to go on. */
  const take = (line: string): boolean => {
    try {
      const { type, messages } = obey(line, game);
      if (type === "quit") return false;
      output.add(
        type === "moved" ? presenter.frame(game, messages) : presenter.answer(game, messages),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (game.isOver && !channels.isInteractive) return false;
      if (presenter.refusal) output.add(presenter.refusal(game, error.message));
      else notices.push(error.message);
    }
    return true;
  };

  output.add(presenter.opening(game) + presenter.frame(game, narrate(game.events)));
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
