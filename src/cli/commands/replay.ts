import { closeSync, openSync, writeFileSync } from "node:fs";
import type { Display } from "../../app/display";
import { markAssisted } from "../../app/saves/mark-assisted";
import type { Recording } from "../../playthrough/game-file/recording";
import { Replay } from "../../playthrough/game-file/replay";
import { Practice } from "../../playthrough/practice";
import { isAssisted, isScored } from "../../playthrough/scores/points";
import { inFile } from "../../support/input-error";
import { asText, printable } from "../../support/user-text";
import { Palette } from "../../ui/colour/palette";
import { THEMES } from "../../ui/colour/themes";
import { PracticePrompt } from "../../ui/lines/practice-prompt";
import { plainFrame } from "../../ui/plain/plain-frame";
import { castLines, isCast } from "../../ui/screen/cast";
import { Keymap } from "../../ui/screen/keys/keymap";
import { openPractice } from "../../ui/screen/modes/practice-mode";
import { ReplayMode, type AssistedMark } from "../../ui/screen/modes/replay-mode";
import { lastTurn } from "../../ui/wording/events/messages";
import { MARKED_BY_PRACTICE, replayNotes } from "../../ui/wording/records/replays";
import { stateText } from "../../ui/wording/descriptions/state";
import { chooseDisplay, isAnimationOn, type DisplayFlags } from "../display";
import { checkReplaceable } from "../files/check-replaceable";
import { attempt } from "../files/system-errors";
import { readCount } from "../flag-values";
import { gameFileFor } from "../games/game-names";
import { readGameOrScript } from "../games/game-or-script";
import { scriptOfGame } from "../games/script-of-game";
import { DiskStorage } from "../storage/disk-storage";
import { Output } from "../terminal/output";
import { practiceStyle } from "../terminal/presenters";
import { showScreen } from "../terminal/side-screen";
import { answerLines } from "../terminal/side-prompt";
import { verifyFile } from "../games/verify-file";

export interface ReplayFlags extends DisplayFlags {
  readonly verify?: boolean;
  readonly map?: string;
  readonly script?: boolean;
  readonly cast?: string;
  readonly playFrom?: string;
}

export async function replay(name: string, flags: ReplayFlags): Promise<void> {
  const file = gameFileFor(name);
  const storage = new DiskStorage(name);
  const opened = readGameOrScript(file, storage, (read) => read);
  const { recording } = opened;
  const output = new Output(process.stdout);
  if (flags.verify) await output.print(verifyFile(opened, file, flags.map).map(printable));
  else await new Output(process.stderr).print(opened.notices);
  if (flags.script) {
    output.add(inFile(file, () => scriptOfGame(recording)));
    return output.flush();
  }
  if (flags.cast !== undefined) {
    writeCast(recording, flags.cast, flags);
    await output.print([`Wrote ${printable(flags.cast)}.`]);
  }
  if (flags.verify ?? flags.cast !== undefined) return;

  const display = chooseDisplay(flags);
  const replay = new Replay(recording);
  const practice = flags.playFrom === undefined ? undefined : practiceFrom(flags.playFrom, replay);
  const mark = assistedMarkOf(recording, file, storage);
  if (practice && mark.isDue) {
    mark.write();
    await new Output(process.stderr).print([MARKED_BY_PRACTICE]);
  }
  if (display.mode !== "screen")
    return practice
      ? practiseAtPrompt(practice, display, output)
      : printTurns(replay, display, output);
  const watching = new ReplayMode(replay, display, mark);
  const first = practice ? openPractice(practice, display, { back: watching.paused() }) : watching;
  await showScreen(first, display);
}

function assistedMarkOf(recording: Recording, file: string, storage: DiskStorage): AssistedMark {
  let isMarked = isAssisted(recording);
  const isScoredRun = recording.plan.level !== undefined && isScored(recording.header);
  return {
    get isDue() {
      return !isMarked && isScoredRun && !isFinished(recording);
    },
    write() {
      markAssisted(file, storage, "practice");
      isMarked = true;
    },
  };
}

function isFinished(recording: Recording): boolean {
  const replay = new Replay(recording);
  replay.seek(Infinity);
  return replay.game.isOver;
}

/** Brings the replay to the menu of a turn, and branches off there. */
function practiceFrom(turn: string, replay: Replay): Practice {
  replay.seek(Infinity);
  const lastMenu = replay.game.view().turn;
  replay.seekTurn(readCount("--play-from", turn, lastMenu));
  return new Practice(replay.recording, replay.history);
}

function practiseAtPrompt(game: Practice, display: Display, output: Output): Promise<void> {
  const commands = "Type retry to start over, or q to quit.";
  const prompt = new PracticePrompt(game, practiceStyle(display), commands);
  return answerLines(prompt.frame(lastTurn(game)), (line) => prompt.take(line), output);
}

async function printTurns(
  replay: Replay,
  { mode, palette }: Display,
  output: Output,
): Promise<void> {
  const { game, recording } = replay;
  for (;;) {
    const [messages, below] = [lastTurn(game), replayNotes(replay)];
    const inWords = (): string[] => [
      ...messages,
      `Turn ${game.view().turn}. ${stateText(game.view())}`,
      ...below,
    ];
    output.add(
      asText(mode === "screen-reader" ? inWords() : plainFrame(game, { messages, below }, palette)),
    );
    if (output.isFull || replay.isAtEnd) await output.flush();
    if (output.isClosed || replay.isAtEnd) return;
    output.add(`> ${recording.turns[game.stepsPlayed]?.action ?? ""}\n`);
    replay.forward();
  }
}

function writeCast(recording: Recording, path: string, flags: ReplayFlags): void {
  const { theme = "default", tiles = "ascii", color } = flags;
  const style = { palette: new Palette(THEMES[theme], color ? 2 : 0), keymap: new Keymap(), tiles };
  attempt("written", path, () => {
    checkReplaceable(path, "cast to replace", isCast);
    const descriptor = openSync(path, "w");
    try {
      for (const line of castLines(new Replay(recording), style, isAnimationOn()))
        writeFileSync(descriptor, line);
    } finally {
      closeSync(descriptor);
    }
  });
}
