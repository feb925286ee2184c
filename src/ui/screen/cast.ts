import type { Size } from "../../engine/geometry";
import { jsonLine } from "../../playthrough/game-file/format";
import type { Replay } from "../../playthrough/game-file/replay";
import { printable } from "../../support/user-text";
import type { Style } from "./layout/lay-out";
import { USUAL_SPEED, WatchMode } from "./modes/watch-mode";
import { Screen } from "./screen";

const SIZE: Size = { width: 80, height: 24 };

/** A replay as the lines of an asciicast v2 file. */
export function* castLines(replay: Replay, style: Style): Generator<string> {
  const title = `mario-cli, seed ${printable(replay.game.seed)}`;
  yield jsonLine({ version: 2, ...SIZE, title, env: { TERM: "xterm-256color" } });
  const screen = new Screen(new WatchMode(replay), SIZE, style, false);
  yield jsonLine([0, "o", `\x1b[?25l${screen.render()}`]);
  let frame = 1;
  for (; !replay.isAtEnd; frame++) {
    // A replay pauses where the rules have changed, and a film must not.
    if (screen.delay === undefined) screen.take([{ key: " " }]);
    screen.tick();
    yield jsonLine([frame / USUAL_SPEED, "o", screen.render()]);
  }
  yield jsonLine([frame / USUAL_SPEED + 2, "o", `\x1b[m\x1b[${SIZE.height}H\x1b[?25h\r\n`]);
}
