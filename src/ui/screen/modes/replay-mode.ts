import type { Replay } from "../../../playthrough/game-file/replay";
import { replayNotes } from "../../wording/records/replays";
import type { Button, Scene } from "../scene";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import { QUIT, type Mode, type NextMode } from "./mode";
import { BACK, enterButton } from "./game-context";

const TURNS_A_SECOND = [1, 2, 4, 8, 16, 32, 64];
const USUAL_SPEED = 8;

interface Controls {
  readonly speed: number;
  readonly isPaused: boolean;
  /** The digits of a turn to go to, while they are being typed. */
  readonly typed?: string | undefined;
  readonly remark?: string | undefined;
}

const BUTTONS: readonly Button[] = [
  { key: "Left", label: "back", presses: ["pad-4"] },
  { key: "Right", label: "step", presses: ["pad-6"] },
  { key: "-", label: "slower" },
  { key: "+", label: "faster" },
  { key: "g", label: "go to turn" },
  { key: "q", label: "quit" },
];

/** Plays a recording back. */
export class ReplayMode implements Mode {
  readonly delay: number | undefined;

  constructor(
    private readonly replay: Replay,
    private readonly controls: Controls = { speed: USUAL_SPEED, isPaused: false },
  ) {
    this.delay = controls.isPaused || replay.isAtEnd ? undefined : 1000 / controls.speed;
  }

  scene(): Scene {
    const {
      replay,
      controls: { speed, typed, remark },
    } = this;
    const { game, log, length } = replay;
    if (typed !== undefined) {
      const footer = [enterButton("go"), BACK];
      return { game, log, notice: [`Go to turn (1 to ${length}): ${typed}_`], footer };
    }
    const pace = replay.isAtEnd ? "the end" : this.delay ? `${speed} turns a second` : "paused";
    const notice = [
      ...replayNotes(replay),
      remark ?? `Replay: ${game.turnsPlayed} of ${length} turns played, ${pace}.`,
    ];
    return {
      game,
      log,
      notice,
      footer: [{ key: "Space", label: this.delay ? "pause" : "play", presses: [" "] }, ...BUTTONS],
    };
  }

  tick(): NextMode {
    this.replay.forward();
    return this.with({ isPaused: this.replay.driftsAt !== undefined });
  }

  press(key: string): NextMode {
    const {
      replay,
      controls: { speed, isPaused, typed },
    } = this;
    if (typed !== undefined) return this.type(typed, key);
    const notch = TURNS_A_SECOND.indexOf(speed);
    if (key === "q" || key === "escape") return QUIT;
    if (key === " ") return this.with({ isPaused: !isPaused });
    if (key === "g") return this.with({ isPaused: true, typed: "" });
    if (["+", "=", "pad-8"].includes(key))
      return this.with({ speed: TURNS_A_SECOND[notch + 1] ?? speed });
    if (["-", "pad-2"].includes(key))
      return this.with({ speed: TURNS_A_SECOND[notch - 1] ?? speed });

    if (["pad-6", "6", "l", "."].includes(key)) replay.forward();
    else if (["pad-4", "4", "h", ","].includes(key)) replay.seek(replay.game.turnsPlayed - 1);
    else if (key === "pad-7" || key === "pad-1") replay.seek(key === "pad-7" ? 0 : Infinity);
    else
      return this.with({
        remark: `The key ${quoteKey(key)} does nothing in a replay.${likelyCause(key)}`,
      });
    return this.with({ isPaused: true });
  }

  private type(typed: string, key: string): NextMode {
    if (/^\d$/.test(key)) return this.with({ typed: (typed + key).slice(0, 9) });
    if (key === "backspace") return this.with({ typed: typed.slice(0, -1) });
    if (key === "enter" && typed !== "") this.replay.seek(Number(typed) - 1);
    return this.with({});
  }

  private with(changes: Partial<Controls>): Mode {
    return new ReplayMode(this.replay, {
      ...this.controls,
      typed: undefined,
      remark: undefined,
      ...changes,
    });
  }
}
