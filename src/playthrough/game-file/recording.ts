import * as v from "valibot";
import { EDITIONS } from "../../editions/editions";
import { DEFAULT_EDITION } from "../../editions/default-edition";
import type { WorldPlan } from "../../game/content/plan";
import { InputError, refuse, type Fault } from "../../support/input-error";
import { readSeed } from "../../support/seed";
import { quote, splitLines } from "../../support/user-text";
import { readGame } from "../game-source";
import { HistoryNode } from "../history";
import { checksum } from "../snapshot/checksum";
import type { Snapshot } from "../snapshot/schema";
import { inSavedOrder } from "../snapshot/snapshot";
import { UndoneTurns } from "../undone-turns";
import { Entry, FORMAT, Header, parseJsonLine, Signature } from "./format";
import { upgrade } from "./migrations";

/** One line of a game file after its header. */
export interface RecordedLine {
  readonly type: Entry["type"];
  readonly line: number;
  /** How many turns have been played once this line has been applied. */
  readonly after: number;
  readonly action?: string;
  readonly sum?: string;
}

/** This error names the first line that cannot be trusted. The lines before it can be recovered. */
export class DamagedFileError extends InputError {
  constructor(
    readonly line: number,
    cause: string,
  ) {
    super({ line, message: `damaged: ${cause}` });
  }
}

/** A game file that has been read and checked, but not yet played. */
export class Recording {
  readonly header: Header;
  readonly plan: WorldPlan;
  /** The node at which the file ends. Turns that were undone do not lead to it. */
  history = HistoryNode.root();
  /** The lines of the turns that were not undone. */
  readonly turns: RecordedLine[] = [];
  /** Every line after the header, in order. */
  readonly lines: RecordedLine[] = [];
  /** The length of a last line that a kill or a full disk cut short, or 0. */
  readonly tornLength: number;
  /** The turns that a resumed game can still redo. */
  readonly undone = new UndoneTurns();
  undos = 0;
  hints = 0;
  /** Whether the player has had a hint at the last menu. */
  isHinted = false;
  private readonly format: number;

  constructor(text: string) {
    const lines = splitLines(text.trimEnd());
    const last = lines.at(-1) ?? "";
    const ending = text.slice(text.trimEnd().length);
    const looksCut = !/[\r\n]/.test(ending) || last.startsWith("{");
    const isTorn = lines.length > 1 && looksCut && parseJsonLine(last) === undefined;
    this.tornLength = isTorn ? last.length + ending.length : 0;
    if (isTorn) lines.pop();

    const start = lines.findIndex((line) => line.trim() !== "");
    const first = parseJsonLine(lines[start] ?? "");
    if (!v.is(Signature, first)) refuse("not a mario-cli game file, or cut within its first line");
    if (first.format > FORMAT) {
      refuse(
        `a game file of format ${first.format} needs a newer mario-cli; this one reads up to ${FORMAT}`,
      );
    }
    this.format = first.format;
    [this.header, this.plan] = readHeader(upgrade(first, this.format), start + 1);
    lines.forEach((line, index) => {
      if (index > start && line.trim() !== "") this.readLine(line, index + 1);
    });
  }

  /** A JSON tool may have sorted the keys. A snapshot that does not load gives no text. */
  private withKeysInSavedOrder(state: Snapshot): string {
    try {
      return JSON.stringify(inSavedOrder(state, this.plan, this.header.seed));
    } catch (error) {
      if (error instanceof InputError) return "";
      throw error;
    }
  }

  private readLine(text: string, line: number): void {
    const json = parseJsonLine(text);
    if (json === undefined) throw new DamagedFileError(line, "the line is not JSON");
    const parsed = v.safeParse(Entry, upgrade(json, this.format), { abortEarly: true });
    if (!parsed.success) throw new DamagedFileError(line, "the line is no turn, undo or snapshot");
    const entry = parsed.output;
    const { history } = this;
    const { stepsPlayed } = history;
    const expect = (holds: boolean, cause: string): void => {
      if (!holds) throw new DamagedFileError(line, cause);
    };

    this.hints = entry.hints ?? this.hints;
    this.isHinted = entry.type === "snapshot" && entry.hinted === true;
    if (entry.type === "turn") {
      const next = stepsPlayed + 1;
      expect(entry.turn === next, `turn ${next} should be here, not turn ${entry.turn}`);
      this.history = history.after(entry.action);
      this.undone.noteTurn(entry.action);
      const turn = { type: entry.type, line, after: next, action: entry.action, sum: entry.sum };
      this.turns.push(turn);
      this.lines.push(turn);
    } else if (entry.type === "undo") {
      expect(entry.turn <= stepsPlayed, `there is no turn ${entry.turn} to undo`);
      const after = entry.turn - 1;
      this.history = history.rewoundTo(after);
      this.undone.noteUndo(history, this.history);
      this.turns.length = after;
      this.undos++;
      this.lines.push({ type: entry.type, line, after });
    } else {
      const written = JSON.stringify(entry.state);
      const state =
        checksum(written) === entry.sum ? written : this.withKeysInSavedOrder(entry.state);
      const { turn, outcome } = entry.state.world;
      const isInPlace =
        entry.after === stepsPlayed && turn === entry.after + (outcome === "playing" ? 1 : 0);
      expect(checksum(state) === entry.sum, "the snapshot does not match its checksum");
      expect(isInPlace, `the snapshot is not that of turn ${stepsPlayed + 1}`);
      history.checkpoint = { json: state, isFromFile: true };
      this.lines.push({ type: entry.type, line, after: entry.after, sum: entry.sum });
    }
  }
}

function readHeader(json: unknown, line: number): [Header, WorldPlan] {
  const parsed = v.safeParse(Header, json, { abortEarly: true });
  if (!parsed.success) {
    refuse(`the header's "${v.getDotPath(parsed.issues[0]) ?? ""}" is not valid`, { line });
  }
  const header = parsed.output;
  const { edition = DEFAULT_EDITION.name } = header;
  const editions = EDITIONS.filter(({ name }) => name === edition);
  if (editions.length === 0)
    refuse(`a game of the edition ${quote(edition)} needs a newer mario-cli`, { line });
  try {
    const seed = readSeed(header.seed);
    return [{ ...header, seed }, readGame(header.world, seed, editions)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message }: Fault = error.fault;
    return refuse(`the header's seed or world is not valid: ${message}`, { line });
  }
}
