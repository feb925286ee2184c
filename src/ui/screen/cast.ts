import * as v from "valibot";
import type { Size } from "../../engine/geometry";
import { jsonLine, parseJsonLine } from "../../playthrough/game-file/format";
import type { Replay } from "../../playthrough/game-file/replay";
import { printable, splitLines } from "../../support/user-text";
import type { Style } from "./layout/lay-out";
import { ReplayMode } from "./modes/replay-mode";
import { Screen } from "./screen";

const SIZE: Size = { width: 80, height: 24 };

const CastHeader = v.object({ version: v.literal(2), width: v.number(), height: v.number() });
const CastEvent = v.strictTuple([v.number(), v.string(), v.string()]);

/** Whether a text is an asciicast v2 file, and nothing else. */
export function isCast(text: string): boolean {
  const [header = "", ...events] = splitLines(text).filter((line) => line.trim() !== "");
  return (
    v.is(CastHeader, parseJsonLine(header)) &&
    events.length > 0 &&
    events.every((line) => v.is(CastEvent, parseJsonLine(line)))
  );
}

/** Yields a replay as the lines of an asciicast v2 file. */
export function* castLines(replay: Replay, style: Style, isAnimated = true): Generator<string> {
  const title = `mario-cli, seed ${printable(replay.game.seed)}`;
  yield jsonLine({ version: 2, ...SIZE, title, env: { TERM: "xterm-256color" } });
  let ms = 0;
  const screen = new Screen(new ReplayMode(replay), SIZE, style, isAnimated, () => ms);
  yield jsonLine([0, "o", `\x1b[?25l${screen.render()}`]);
  while (!replay.isAtEnd || screen.delay !== undefined) {
    // A replay pauses where today's rules differ from the recording, but a cast must play on.
    if (screen.delay === undefined) screen.take([{ key: " " }]);
    ms += screen.delay ?? 0;
    screen.tick();
    yield jsonLine([ms / 1000, "o", screen.render()]);
  }
  // A new line here would scroll the top row away.
  yield jsonLine([ms / 1000 + 2, "o", `\x1b[m\x1b[${SIZE.height}H\x1b[?25h`]);
}
