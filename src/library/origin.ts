import type { WorldPlan } from "../game/content/plan";
import { FORMAT, jsonLine, type Header } from "../playthrough/game-file/format";
import { openRecording, realign } from "../playthrough/game-file/open-recording";
import { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import { Recording } from "../playthrough/game-file/recording";
import type { GameSource } from "../playthrough/game-source";
import { Playthrough } from "../playthrough/playthrough";
import { checksum } from "../playthrough/snapshot/checksum";
import { refuse } from "../support/input-error";
import { inUnits, LIMITS } from "../support/limits";
import { splitLines } from "../support/user-text";
import { VERSION } from "../support/version";

/** Where a game and all its forks began. */
export interface Origin extends Pick<Recording, "header" | "plan" | "undos" | "hints"> {
  /** The game as it began, anew. */
  open(): Playthrough;
  /** The same, ready to write the lines that follow the beginning. */
  record(journal: (line: string) => void): RecordedPlaythrough;
  /** A whole game file, from those lines. */
  fileWith(lines: string): string;
}

export interface NamedWorld {
  readonly map: string;
  readonly source: GameSource;
  readonly plan: WorldPlan;
}

export function freshOrigin({ map, source, plan }: NamedWorld, seed: string): Origin {
  const header: Header = {
    game: "mario-cli",
    format: FORMAT,
    version: VERSION,
    id: "",
    seed,
    map,
    edition: plan.content.edition.name,
    world: source,
  };
  return {
    header,
    plan,
    undos: 0,
    hints: 0,
    open: () => new Playthrough(plan, seed),
    record: (journal) => Object.assign(new RecordedPlaythrough(header, plan), { journal }),
    // The scores tell games apart by their ids, and here there is no clock to make one from.
    fileWith: (lines) => jsonLine({ ...header, id: checksum(jsonLine(header) + lines) }) + lines,
  };
}

/** The file's own lines are kept, because an older release's turns may not play the same again. */
export function savedOrigin(text: string): Origin {
  if (text.length > LIMITS.gameFileBytes)
    refuse(`the file is larger than the limit of ${inUnits(LIMITS.gameFileBytes)}`);
  const recording = new Recording(text);
  const { game } = openRecording(recording, VERSION);
  const wholeLines = splitLines(text.slice(0, text.length - recording.tornLength).trim());
  return {
    header: game.header,
    plan: recording.plan,
    undos: game.undos,
    hints: game.hints,
    open: () => game.copy(),
    record(journal) {
      const again = new Recording(text);
      const opened = openRecording(again, VERSION);
      opened.game.journal = journal;
      if (opened.driftsAt !== undefined) realign(opened.game, again);
      return opened.game;
    },
    fileWith: (lines) => `${wholeLines.join("\n")}\n${lines}`,
  };
}
