import { jsonLine } from "../playthrough/game-file/format";
import type { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import type { HistoryNode } from "../playthrough/history";
import { checksum } from "../playthrough/snapshot/checksum";

/** The lines that a game has written since the writer began. */
interface Written {
  readonly text: string;
  /** The checksum of the header and this text. It is carried along, so no line is hashed twice. */
  readonly sum: string;
  /** Whether a file that ends here needs a closing snapshot. */
  readonly isSnapshotDue: boolean;
}

/**
 * Writes the game files of a game and all its forks. It plays their turns again on a game of its
 * own, so a game that is never saved computes no checksums. It remembers the lines up to each node,
 * so a turn is written once however many forks share it.
 */
export class SaveWriter {
  private readonly writtenUpTo = new WeakMap<HistoryNode, Written>();

  /**
   * `opening` gives the text before the written lines, and may use their checksum.
   * `begin` has the game write any lines that come before its next turn.
   */
  constructor(
    private readonly game: RecordedPlaythrough,
    private readonly opening: (sum: string) => string,
    begin: () => void = () => undefined,
  ) {
    const { header, isSnapshotDue } = game;
    const nothing = { text: "", sum: checksum(jsonLine(header)), isSnapshotDue };
    this.writtenUpTo.set(game.history, this.append(nothing, begin));
  }

  /** Returns the file of a game that stands at the writer's first node or at any after it. */
  fileAt(end: HistoryNode): string {
    const { game, writtenUpTo } = this;
    const start = end.latest((node) => writtenUpTo.has(node));
    let written = writtenUpTo.get(start);
    if (!written) throw new Error("The node is not of this game's history");

    game.replayTo(start);
    for (const node of end.turnsSince(start)) {
      written = this.append(written, () => game.stepTo(node));
      writtenUpTo.set(node, written);
    }
    // The closing snapshot is not remembered, so that saving on the way changes no later file.
    const { text, sum } = this.append(written, () => game.saveSnapshot());
    return this.opening(sum) + text;
  }

  /** Adds the lines that the game writes during `play`. */
  private append(before: Written, play: () => void): Written {
    const { game } = this;
    let lines = "";
    game.journal = (line) => (lines += line);
    game.isSnapshotDue = before.isSnapshotDue;
    play();
    const { isSnapshotDue } = game;
    return { text: before.text + lines, sum: checksum(lines, before.sum), isSnapshotDue };
  }
}
