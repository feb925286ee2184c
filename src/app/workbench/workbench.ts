import { newHeader } from "../../playthrough/game-file/new-header";
import { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { HistoryNode } from "../../playthrough/history";
import { InputError, refuse, type Fault } from "../../support/input-error";
import { withValue } from "../../support/toml/edit";
import { cleanText, printable } from "../../support/user-text";
import { faultLines } from "../../ui/wording/faults";
import { count } from "../../ui/wording/names";
import { gaveUpText, NO_WIN } from "../../ui/wording/puzzles";
import { Draft } from "./draft";

/** The file on the workbench, as a host gives it. Every failure is thrown as an InputError. */
export interface DraftFile {
  readonly name: string;
  /** Returns the text, with plain line ends and no byte-order mark. */
  read(): string;
  /** Replaces the text, exactly as it is stored, with what `edit` makes of it. */
  edit(edit: (text: string) => string): void;
}

/** A front end looks at the file this often. Watching by name survives editors that save by rename. */
export const POLL_MS = 100;
const MANY_WINS = 1_000_000;

const isSame = (a: string | Fault, b: string | Fault): boolean =>
  typeof a === "string" || typeof b === "string" ? a === b : a.message === b.message;

/** Follows a world file as its maker edits it. Its games are neither saved nor scored. */
export class Workbench {
  draft: Draft;
  /** A game of the draft, unless that has errors. Each save starts a new one. */
  game: RecordedPlaythrough | undefined;
  private lastRead: string | Fault;

  constructor(readonly file: DraftFile) {
    this.draft = new Draft((this.lastRead = this.read()));
    this.startGame();
  }

  /** Reloads a changed file once two looks in a row agree, so that half a save does not show. */
  poll(): void {
    const content = this.read();
    const hasSettled = isSame(content, this.lastRead);
    this.lastRead = content;
    if (!hasSettled || isSame(content, this.draft.content)) return;
    this.draft = new Draft(content);
    this.startGame();
  }

  /** Starts the draft again, or at a point of an earlier game on the same map. */
  startGame(at?: HistoryNode): void {
    const { plan, text } = this.draft;
    const source = { syntax: "toml", text } as const;
    const names = { id: "", seed: "1", map: this.file.name };
    this.game = plan && new RecordedPlaythrough(newHeader({ source, plan }, names), plan, at);
    if (at) this.game?.replayTo(at);
  }

  /** Writes the proved par into the file, and says what came of it. */
  writePar(): string {
    const { solution, plan, text } = this.draft;
    if (solution?.result !== "solved")
      return this.draft.isSolving ? "The par is not known yet." : "There is no par to write.";
    const par = solution.actions.length;
    if (plan?.par === par) return `The file has par ${par} already.`;
    let edited = text;
    try {
      this.file.edit((stored) => {
        if (cleanText(stored) !== text) refuse("the file has changed since it was solved");
        edited = withValue(stored, "par", par);
        if (new Draft(cleanText(edited)).plan?.par !== par) refuse("it has no place in this file");
        return edited;
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return `The par is not written: ${printable(error.fault.message)}.`;
    }
    // Only the par has changed, so the solution holds and the game goes on.
    this.draft = new Draft((this.lastRead = cleanText(edited)));
    this.draft.solution = solution;
    this.startGame(this.game?.history);
    return `Wrote par = ${par}.`;
  }

  /** Says in a line where the draft stands. `howToWrite` tells how this front end writes the par. */
  status(howToWrite: string): string {
    const { errors, warnings, plan, solver, solution } = this.draft;
    if (!plan) return `${count(errors.length, "error")}. Mend the file and save it.`;
    const warned = warnings.length > 0 ? ` ${count(warnings.length, "warning")}.` : "";
    if (!solver) return `${plan.content.edition.name} has dice, so it can have no par.${warned}`;
    if (!solution)
      return `Solving: ${count(solver.states, "state")}, ${count(solver.depth, "turn")} deep.${warned}`;
    if (solution.result !== "solved")
      return `No par: ${solution.result === "gave-up" ? gaveUpText(solver) : NO_WIN}.${warned}`;
    const { actions, wins = 1 } = solution;
    const ways =
      wins > MANY_WINS ? "over a million shortest solutions" : count(wins, "shortest solution");
    const written =
      plan.par === actions.length
        ? "The file says so."
        : `The file ${plan.par === undefined ? "has none" : `says ${plan.par}`}; ${howToWrite}.`;
    return `Par ${actions.length}, with ${ways}. ${written}${warned}`;
  }

  faults(): string[] {
    return faultLines(this.draft, this.draft.text, this.file.name);
  }

  /** Gives one of the shortest solutions, once it is known. */
  solutionLines(): string[] {
    const { solution } = this.draft;
    return solution?.result === "solved" ? [`A shortest win: ${solution.actions.join(" ")}`] : [];
  }

  private read(): string | Fault {
    try {
      return this.file.read();
    } catch (error) {
      if (error instanceof InputError) return error.fault;
      throw error;
    }
  }
}
