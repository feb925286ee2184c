import { closeSync, existsSync, openSync, statSync, writeFileSync } from "node:fs";
import type { Display } from "../../app/display";
import { markAssisted } from "../../app/saves/mark-assisted";
import { parseGame } from "../../app/saves/read-game";
import { runScreen } from "../../app/screen/run-screen";
import type { Recording } from "../../playthrough/game-file/recording";
import { Replay, verify } from "../../playthrough/game-file/replay";
import { Practice } from "../../playthrough/practice";
import { isAssisted } from "../../playthrough/scores/points";
import { describeFault, InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { asText, printable } from "../../support/user-text";
import { VERSION } from "../../support/version";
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
import { endBySignal, EXIT } from "../exit-status";
import { attempt } from "../files/system-errors";
import { decode, readBytes } from "../files/text-file";
import { readCount } from "../flag-values";
import { gameFileFor } from "../game-names";
import { DiskStorage } from "../storage/disk-storage";
import { Output } from "../terminal/output";
import { practiceStyle } from "../terminal/presenters";
import { ProcessTerminal } from "../terminal/process-terminal";
import { answerLines } from "../terminal/side-prompt";

export interface ReplayFlags extends DisplayFlags {
  readonly verify?: boolean;
  readonly cast?: string;
  readonly playFrom?: string;
}

export async function replay(name: string, flags: ReplayFlags): Promise<void> {
  const file = gameFileFor(name);
  const storage = new DiskStorage(name);
  const content = storage.readGame(file);
  const recording = parseGame(file, content, (parsed) => parsed.recording);
  const output = new Output(process.stdout);
  if (flags.verify) await output.print([printable(check(recording, file))]);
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
  const signal = await runScreen(new ProcessTerminal(), first, () => display, new DiskStorage());
  if (signal) endBySignal(signal);
}

function assistedMarkOf(recording: Recording, file: string, storage: DiskStorage): AssistedMark {
  let isMarked = isAssisted(recording);
  return {
    get isDue() {
      return !isMarked && recording.plan.level !== undefined && !isFinished(recording);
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
  replay.seek(readCount("--play-from", turn, lastMenu) - 1);
  return new Practice(replay.recording, replay.history);
}

function practiseAtPrompt(game: Practice, display: Display, output: Output): Promise<void> {
  const commands = "Type retry to start over, or q to quit.";
  const prompt = new PracticePrompt(game, practiceStyle(display), commands);
  return answerLines(prompt.frame(lastTurn(game)), (line) => prompt.take(line), output);
}

function check(recording: Recording, file: string): string {
  const differing = verify(recording);
  const { length } = recording.turns;
  if (!differing) {
    const turns =
      length === 1 ? "its turn matches its checksum" : `all ${length} turns match their checksums`;
    return `${file}: verified; ${turns}.`;
  }
  process.exitCode = EXIT.checkFailed;
  const what = differing.type === "turn" ? "turn" : "the snapshot after turn";
  const { version } = recording.header;
  const origin = version === VERSION ? "" : `, which version ${version} made; this is ${VERSION}`;
  const message = `${what} ${differing.after} differs from the recording${origin}`;
  return describeFault({ line: differing.line, message }, file);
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
    output.add(`> ${recording.turns[game.turnsPlayed]?.action ?? ""}\n`);
    replay.forward();
  }
}

function writeCast(recording: Recording, path: string, flags: ReplayFlags): void {
  const { theme = "default", tiles = "ascii", color } = flags;
  const style = { palette: new Palette(THEMES[theme], color ? 2 : 0), keymap: new Keymap(), tiles };
  attempt("written", path, () => {
    if (holdsOtherData(path))
      throw new InputError({ message: "already exists, and is no cast to replace" }, path);
    const descriptor = openSync(path, "w");
    try {
      for (const line of castLines(new Replay(recording), style, isAnimationOn()))
        writeFileSync(descriptor, line);
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Only an empty file or an older cast may be overwritten, so that a typo cannot destroy a game. */
function holdsOtherData(path: string): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const text = decode(readBytes(path, LIMITS.gameFileBytes));
  return text !== "" && !isCast(text);
}
