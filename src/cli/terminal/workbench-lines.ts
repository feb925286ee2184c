import { setImmediate as breathe, setTimeout as sleep } from "node:timers/promises";
import type { Display } from "../../app/display";
import type { Draft } from "../../app/workbench/draft";
import { POLL_MS, type Workbench } from "../../app/workbench/workbench";
import { Refusal } from "../../playthrough/refusal";
import { asText, printable } from "../../support/user-text";
import { isQuit, runCommand } from "../../ui/lines/commands";
import type { Presenter } from "../../ui/lines/presenter";
import { objectionText } from "../../ui/wording/choices/refusals";
import { EXIT } from "../exit-status";
import { streamLines } from "./line-sources";
import { Output } from "./output";
import { wordsPresenter } from "./presenters";

const HOW_TO_WRITE = "type par to write it";

/** The workbench, line by line. It reads stdin as a stream, because a prompt would block the reloads. */
export class WorkbenchLines {
  private readonly output = new Output(process.stdout);
  private presenter: Presenter;
  /** The drafts whose board, and whose result, were last printed. */
  private shown: Draft | undefined;
  private reported: Draft | undefined;
  private isOver = false;

  constructor(
    private readonly bench: Workbench,
    private readonly display: Display,
  ) {
    this.presenter = wordsPresenter(display);
  }

  async run(): Promise<void> {
    const name = printable(this.bench.file.name);
    this.say([`Watching ${name}. Type moves to play it, solution, par, or q to quit.`]);
    try {
      await Promise.all([this.watch(), this.takeLines().finally(() => (this.isOver = true))]);
    } finally {
      this.isOver = true;
    }
    await this.output.flush();
    const { plan, solution } = this.bench.draft;
    if (!plan || (solution && solution.result !== "solved")) process.exitCode = EXIT.checkFailed;
  }

  private async watch(): Promise<void> {
    const { bench } = this;
    for (let polledAt = 0; !this.isOver;) {
      if (performance.now() - polledAt >= POLL_MS / 2) {
        bench.poll();
        polledAt = performance.now();
      }
      bench.draft.think();
      this.showNews();
      await this.output.flush();
      await (bench.draft.isSolving ? breathe() : sleep(POLL_MS));
    }
  }

  private async takeLines(): Promise<void> {
    const { isTerminal } = this.display.device;
    for await (const lines of streamLines(process.stdin)) {
      for (const line of lines) {
        if (isQuit(line) || this.output.isClosed) return;
        // A pipe's lines were written ahead, so they wait for the result that they are about.
        if (!isTerminal) await this.untilSolved();
        if (line.trim() !== "") this.take(line);
        await this.output.flush();
      }
    }
  }

  private async untilSolved(): Promise<void> {
    while (this.bench.draft.isSolving) {
      this.bench.draft.think();
      await breathe();
    }
    this.showNews();
  }

  private take(line: string): void {
    const { bench, presenter, output } = this;
    const { game } = bench;
    const word = line.trim().toLowerCase();
    if (word === "par" || word === "=") {
      this.say([bench.writePar()]);
      if (bench.game !== game) this.shown = this.reported = bench.draft;
    } else if (word === "solution" || word === "!" || !game)
      this.say([bench.status(HOW_TO_WRITE), ...bench.solutionLines()]);
    else {
      try {
        const reply = runCommand(line, game, this.display.settings.corners);
        output.add(
          reply.type === "moved" ? presenter.frame(game, reply) : presenter.answer(game, reply),
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.say([objectionText(error.objection, game)]);
      }
    }
  }

  /** Prints a new draft's faults and board, and later its result. */
  private showNews(): void {
    const { bench } = this;
    const { draft, game } = bench;
    if (draft !== this.shown) {
      this.shown = draft;
      this.presenter = wordsPresenter(this.display);
      if (game) this.output.add(this.presenter.frame(game, { type: "moved", messages: [] }));
      this.say(bench.faults());
    }
    if (draft === this.reported || draft.isSolving) return;
    this.reported = draft;
    this.say([bench.status(HOW_TO_WRITE)]);
  }

  private say(lines: readonly string[]): void {
    this.output.add(asText(lines));
  }
}
