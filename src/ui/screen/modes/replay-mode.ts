import type { Replay } from "../../../playthrough/game-file/replay";
import { Practice } from "../../../playthrough/practice";
import { InputError } from "../../../support/input-error";
import { printable } from "../../../support/user-text";
import { STILL_UNASSISTED } from "../../wording/choices/assistance";
import { PRACTICE_QUESTION, replayNotes } from "../../wording/records/replays";
import type { Button, Scene } from "../scene";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import { BACK, enterButton } from "./buttons";
import { QUIT, type Mode, type NextMode } from "./mode";
import type { Preferences } from "./create-context";
import { lookAt, openPractice } from "./practice-mode";

const TURNS_A_SECOND = [1, 2, 4, 8, 16, 32, 64];
const USUAL_SPEED = 8;
/** A pick has to be read, so it stays as long as this many turns do. */
const TURNS_FOR_A_PICK = 8;

interface Playback {
  readonly speed: number;
  readonly isPaused: boolean;
  /** The digits of a turn to go to, while they are being typed. */
  readonly typed?: string | undefined;
  readonly remark?: string | undefined;
  /** Whether the player is being asked to agree that a practice marks the run as assisted. */
  readonly isAsking?: boolean;
}

/** A practice can look ahead in a run that is not finished, and so must mark it as assisted. */
export interface AssistedMark {
  readonly isDue: boolean;
  /** Writes the mark to the run's file, or throws an InputError. */
  write(): void;
}

const BUTTONS: readonly Button[] = [
  { key: "Left", label: "back", presses: ["pad-4"] },
  { key: "Right", label: "step", presses: ["pad-6"] },
  { key: "-", label: "slower" },
  { key: "+", label: "faster" },
  { key: "g", label: "go to turn" },
  { key: "q", label: "quit" },
];

/** These let a finger type a turn's number. */
const KEYPAD: readonly Button[] = [
  ...Array.from("1234567890", (key) => ({ key, label: key })),
  { key: "Backspace", label: "erase", presses: ["backspace"] },
];
const LOOK: Button = { key: "x", label: "look" };
const PLAY_FROM_HERE: Button = { key: "p", label: "play from here" };

/** Plays a recording back. */
export class ReplayMode implements Mode {
  readonly delay: number | undefined;

  constructor(
    private readonly replay: Replay,
    /** A cast has no player, and so offers neither look nor practice. */
    private readonly preferences?: Preferences,
    private readonly mark?: AssistedMark,
    private readonly playback: Playback = { speed: USUAL_SPEED, isPaused: false },
  ) {
    const turns = replay.game.view().pick ? TURNS_FOR_A_PICK : 1;
    this.delay = playback.isPaused || replay.isAtEnd ? undefined : (turns * 1000) / playback.speed;
  }

  scene(): Scene {
    const {
      replay,
      playback: { speed, typed, remark },
    } = this;
    const { game, log, length } = replay;
    if (typed !== undefined) {
      const footer = [enterButton("go"), BACK];
      const scene = { game, log, notice: [`Go to turn (1 to ${length}): ${typed}_`], footer };
      return this.preferences?.controls ? { ...scene, choices: KEYPAD } : scene;
    }
    if (this.playback.isAsking) {
      const footer = [enterButton(PLAY_FROM_HERE.label), BACK];
      return { game, log, hidesMessages: true, notice: [PRACTICE_QUESTION], footer };
    }
    const pace = replay.isAtEnd ? "the end" : this.delay ? `${speed} turns a second` : "paused";
    const notice = [
      ...replayNotes(replay, this.preferences?.hasShell),
      remark ?? `Replay: ${game.turnsTaken} of ${length} turns played, ${pace}.`,
    ];
    return {
      game,
      log,
      notice,
      choices: this.offers,
      footer: [{ key: "Space", label: this.delay ? "pause" : "play", presses: [" "] }, ...BUTTONS],
    };
  }

  tick(): NextMode {
    this.replay.forward();
    return this.with({ isPaused: this.replay.driftsAt !== undefined });
  }

  confirms(): boolean {
    return this.playback.isAsking === true;
  }

  press(key: string): NextMode {
    const {
      replay,
      playback: { speed, isPaused, typed },
    } = this;
    if (typed !== undefined) return this.type(typed, key);
    if (this.playback.isAsking) return this.answer(key);
    const notch = TURNS_A_SECOND.indexOf(speed);
    if (key === "q" || key === "escape") return QUIT;
    if (key === " ") return this.with({ isPaused: !isPaused });
    if (key === "g") return this.with({ isPaused: true, typed: "" });
    if (["+", "=", "pad-8"].includes(key))
      return this.with({ speed: TURNS_A_SECOND[notch + 1] ?? speed });
    if (["-", "pad-2"].includes(key))
      return this.with({ speed: TURNS_A_SECOND[notch - 1] ?? speed });

    if (["pad-6", "6", "l", "."].includes(key)) replay.forward();
    else if (["pad-4", "4", "h", ","].includes(key)) replay.seek(replay.game.stepsPlayed - 1);
    else if (key === "pad-7" || key === "pad-1") replay.seek(key === "pad-7" ? 0 : Infinity);
    else
      return (
        this.branchOff(key) ??
        this.with({
          remark: `The key ${quoteKey(key)} does nothing in a replay.${likelyCause(key)}`,
        })
      );
    return this.paused();
  }

  paused(): ReplayMode {
    return this.with({ isPaused: true });
  }

  private get offers(): Button[] {
    if (!this.preferences) return [];
    const { game } = this.replay;
    // A pick has no map to look at.
    return [...(game.view().pick ? [] : [LOOK]), ...(game.isOver ? [] : [PLAY_FROM_HERE])];
  }

  /** Opens look or a practice, if the key asks for one. The player's own key for look works too. */
  private branchOff(key: string): Mode | undefined {
    const { replay, preferences } = this;
    if (!preferences) return undefined;
    if (key === PLAY_FROM_HERE.key && !replay.game.isOver)
      return this.mark?.isDue
        ? this.with({ isPaused: true, isAsking: true })
        : openPractice(this.branch(), preferences, { back: this.paused() });
    const looks = key === LOOK.key || preferences.keymap.meaning(key) === LOOK.key;
    return looks ? lookAt(this.branch(), preferences, this.paused()) : undefined;
  }

  private branch(): Practice {
    return new Practice(this.replay.recording, this.replay.history);
  }

  private answer(key: string): NextMode {
    if (key !== "enter") return this.with({ remark: STILL_UNASSISTED });
    try {
      this.mark?.write();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.with({ remark: printable(error.message) });
    }
    return this.paused().press(PLAY_FROM_HERE.key);
  }

  private type(typed: string, key: string): NextMode {
    if (/^\d$/.test(key)) return this.with({ typed: (typed + key).slice(0, 9) });
    if (key === "backspace") return this.with({ typed: typed.slice(0, -1) });
    if (key === "enter" && typed !== "") this.replay.seekTurn(Number(typed));
    return this.with({});
  }

  private with(changes: Partial<Playback>): ReplayMode {
    return new ReplayMode(this.replay, this.preferences, this.mark, {
      ...this.playback,
      typed: undefined,
      remark: undefined,
      isAsking: false,
      ...changes,
    });
  }
}
