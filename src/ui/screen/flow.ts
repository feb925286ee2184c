import { Practice } from "../../playthrough/practice";
import type { View } from "../../playthrough/view";
import type { Clock } from "../../support/clock";
import { isWheel, unshifted } from "./keys/key-decoder";
import type { Style } from "./layout/lay-out";
import type { Window } from "./layout/pictures/picture-size";
import { pageOver } from "./modes/any-time";
import { QUIT, type Mode, type NextMode } from "./modes/mode";
import { RoomEndMode } from "./modes/room-end-mode";
import { RunMapMode } from "./modes/run-map-mode";
import { hurtsMario, type Turn } from "./motion/turn";
import { TurnTracker } from "./motion/turn-tracker";
import type { Scene } from "./scene";

/** A mode that ticks sooner than this, such as travel or a fast replay, skips animations. */
const MIN_DELAY_TO_ANIMATE_MS = 100;
/** Background work stops after this long, to let keys in. */
const SLICE_MS = 8;

/** What a front end may show in motion: a turn, or the start of a level. */
export type Motion = { readonly turn: Turn } | { readonly levelStart: View };

/** What a flow needs from the front end that shows it. */
export interface FlowHost {
  readonly style: Style;
  readonly window: Window;
  /** Begins a motion in place of any that is running, or without one just ends that. */
  animate(motion: Motion | undefined): void;
  /** Another game has come on the screen. */
  forgetGame(): void;
}

/** Holds the present mode, and puts the screens between levels in the way. It draws nothing. */
export class Flow {
  hasQuit = false;
  private readonly turns = new TurnTracker();

  constructor(
    public mode: Mode,
    private readonly host: FlowHost,
    private readonly clock: Clock,
  ) {
    this.goTo(mode);
  }

  /** The milliseconds until `tick` should be called, or undefined while there is nothing to do. */
  get delay(): number | undefined {
    return this.mode.delay ?? (this.mode.hasBackgroundWork ? 0 : undefined);
  }

  tick(): void {
    const { mode } = this;
    if (mode.delay !== undefined && mode.tick) this.goTo(mode.tick());
    else this.goTo(this.workForASlice(mode));
  }

  confirms(key: string): boolean {
    return this.mode.confirms?.(this.keyForMode(key)) ?? false;
  }

  /** Says whether Mario was hurt. */
  press(key: string): boolean {
    const { mode } = this;
    if (isWheel(key) && !mode.scrolls) return false;
    const { style, window } = this.host;
    return this.goTo(
      pageOver(mode, key, style, window) ?? mode.press(this.keyForMode(key), window),
    );
  }

  /** Switches to a mode, and animates any turn just played. Says whether that turn hurt Mario. */
  goTo(next: NextMode): boolean {
    if (next === QUIT) {
      this.hasQuit = true;
      return false;
    }
    const left = this.mode;
    this.mode = next;
    const scene = next.scene();
    if (!("game" in scene)) return false;
    if (!this.turns.follows(scene.game)) this.host.forgetGame();
    const turn = this.turns.takeNewTurn(scene.game);
    if (turn && scene.game.plan.level?.quest) return this.followQuest(turn, scene);
    if (turn?.events.some(({ type }) => type === "entered")) {
      this.mode = new RunMapMode(next, scene, this.host.style);
      this.host.animate(undefined);
      return false;
    }
    if (turn) this.animate({ turn });
    else if (left instanceof RunMapMode && next === left.next)
      this.animate({ levelStart: scene.game.view() });
    return turn !== undefined && hurtsMario(turn.events);
  }

  private workForASlice(mode: Mode): NextMode {
    const end = this.clock() + SLICE_MS;
    while (mode.hasBackgroundWork && mode.doBackgroundWork && this.clock() < end) {
      const next = mode.doBackgroundWork();
      if (next !== mode) return next;
    }
    return mode;
  }

  private keyForMode(key: string): string {
    return this.mode.distinguishesShift ? key : unshifted(key);
  }

  /** A room of a quest begins at once, since its pick has shown it, and its end waits for a key. */
  private followQuest(turn: Turn, { game, log }: Scene): boolean {
    const ended = game.isOver ? game : game.levelLeft();
    if (ended && !ended.view().pick) {
      const { keymap } = this.host.style;
      // A practice says in its own words how it has ended.
      if (!(game.isOver && game instanceof Practice))
        this.mode = new RoomEndMode(this.mode, { game: ended, log }, keymap, this.clock);
      this.animate({ turn: { ...turn, view: ended.view() } });
    } else if (!game.hasEnteredLevel) this.animate({ turn });
    else if (!turn.view.pick) this.animate({ levelStart: turn.view });
    return hurtsMario(turn.events);
  }

  private animate(motion: Motion): void {
    const isHurried = (this.mode.delay ?? Infinity) < MIN_DELAY_TO_ANIMATE_MS;
    this.host.animate(isHurried ? undefined : motion);
  }
}
