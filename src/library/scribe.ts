import type { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import type { Moment } from "./history";
import type { Origin } from "./origin";

/** Writes a game's file by playing it again, so that a game which is never saved pays no checksum. */
export class Scribe {
  private readonly lines: string[] = [];
  private readonly game: RecordedPlaythrough;
  private reached: Moment | undefined;

  constructor(private readonly origin: Origin) {
    this.game = origin.record((line) => this.lines.push(line));
  }

  /** Each call is for the same moment as the last, or one that follows from it. */
  fileAt(moment: Moment): string {
    const { game, lines } = this;
    for (const id of moment.actionsSince(this.reached)) game.step(id);
    this.reached = moment;

    // The closing snapshot is taken back, so that saving on the way changes no later file.
    const { isSnapshotDue } = game;
    const { length } = lines;
    game.saveSnapshot();
    const file = this.origin.fileWith(lines.join(""));
    game.isSnapshotDue = isSnapshotDue;
    lines.length = length;
    return file;
  }
}
