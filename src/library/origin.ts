import type { WorldPlan } from "../game/content/plan";
import { jsonLine } from "../playthrough/game-file/format";
import { newHeader } from "../playthrough/game-file/new-header";
import { openRecording, recordDrift } from "../playthrough/game-file/open-recording";
import { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import { Recording } from "../playthrough/game-file/recording";
import type { GameSource } from "../playthrough/game-source";
import { HistoryNode } from "../playthrough/history";
import { Playthrough } from "../playthrough/playthrough";
import { checkSize } from "../support/check-file";
import { LIMITS } from "../support/limits";
import { splitLines } from "../support/user-text";
import { VERSION } from "../support/version";
import { SaveWriter } from "./save-writer";

/** What a game shares with all its forks: the point at which it was started or loaded. */
export interface Origin extends Pick<Recording, "header" | "plan" | "undos" | "hints"> {
  readonly start: HistoryNode;
  /** Makes a new game that stands at `start`. */
  open(): Playthrough;
  /** Returns the game file that ends at `start` or at a later node. */
  fileAt(node: HistoryNode): string;
}

export interface NamedWorld {
  readonly map: string;
  readonly source: GameSource;
  readonly plan: WorldPlan;
}

export function freshOrigin({ map, source, plan }: NamedWorld, seed: string): Origin {
  const header = newHeader({ source, plan }, { id: "", seed, map });
  const start = HistoryNode.root();
  // The scores tell games apart by their ids. With no clock to make one from, a checksum serves.
  const headerLine = (sum: string): string => jsonLine({ ...header, id: sum });
  let writer: SaveWriter | undefined;
  return {
    header,
    plan,
    undos: 0,
    hints: 0,
    start,
    open: () => new Playthrough(plan, seed),
    fileAt(node) {
      writer ??= new SaveWriter(new RecordedPlaythrough(header, plan, start), headerLine);
      return writer.fileAt(node);
    },
  };
}

/** The file's own lines are kept, because an older release's turns may not play the same again. */
export function savedOrigin(text: string): Origin {
  checkSize("the file", text, LIMITS.gameFileBytes);
  const recording = new Recording(text);
  const { game, driftsAt } = openRecording(recording, VERSION);
  const { header, undos, hints, history: start } = game;
  const wholeLines = splitLines(text.slice(0, text.length - recording.tornLength).trim());
  const oldText = `${wholeLines.join("\n")}\n`;
  const writer = new SaveWriter(
    game,
    () => oldText,
    () => {
      if (driftsAt !== undefined) recordDrift(game, recording);
    },
  );
  return {
    header,
    plan: recording.plan,
    undos,
    hints,
    start,
    open() {
      game.replayTo(start);
      return game.copy();
    },
    fileAt: (node) => writer.fileAt(node),
  };
}
