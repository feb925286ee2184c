import type { Display } from "../app/display";
import { InputError } from "../support/input-error";
import { printable } from "../support/user-text";
import { Flow, type Motion, type FlowHost } from "../ui/screen/flow";
import type { Window } from "../ui/screen/layout/pictures/picture-size";
import type { Mode, NextMode } from "../ui/screen/modes/mode";
import { download, readFiles } from "./host/files";
import { Pointer } from "./input/pointer";
import type { PageSession } from "./page-session";

/** The browser wraps and scrolls, so the modes are told of a window in which everything fits. */
const WINDOW: Window = {
  width: 1000,
  height: 10_000,
  pictures: { cell: { width: 8, height: 16 }, isForced: true },
};
const MOTION_MS = 380;
/** Background work shows its progress this often. */
const PROGRESS_MS = 200;

export interface RunningMotion {
  readonly motion: Motion;
  readonly start: number;
  readonly duration: number;
}

const now = (): number => performance.now();

/** Feeds input and time to the same modes as the terminal has, and asks for a redraw after each. */
export class Controller implements FlowHost {
  readonly window = WINDOW;
  readonly pointer = new Pointer(this);
  running: RunningMotion | undefined;
  /** What went wrong with the last input, such as the fault of a file. */
  alert: string | undefined;
  private flow: Flow;
  private timer: { readonly id: ReturnType<typeof setTimeout>; readonly delay: number } | undefined;
  private drawnAt = 0;
  /** Whether the last key answered a question or hurt Mario, so that its repeats must not play. */
  private blocksRepeats = false;

  constructor(
    readonly page: PageSession,
    private readonly draw: () => void,
  ) {
    this.flow = new Flow(this.attempt(() => page.begin()) ?? page.menu(), this, now);
  }

  get mode(): Mode {
    return this.flow.mode;
  }

  get style(): Display {
    return this.page.session.display;
  }

  get isAnimated(): boolean {
    return this.style.settings.animation && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  start(): void {
    this.update();
  }

  animate(motion: Motion | undefined): void {
    const duration = Math.min(MOTION_MS, this.mode.delay ?? Infinity);
    this.running = motion && this.isAnimated ? { motion, start: now(), duration } : undefined;
  }

  forgetGame(): void {
    this.running = undefined;
  }

  /** Takes a key of the keyboard, which says itself whether it is being held. */
  type(key: string, isRepeat: boolean): void {
    if (this.alert !== undefined) {
      this.dismissAlert();
      return;
    }
    const confirms = this.flow.confirms(key);
    if (isRepeat && (confirms || this.blocksRepeats)) return;
    this.take(() => (this.blocksRepeats = this.flow.press(key) || confirms));
  }

  /** Presses the keys of a button. */
  press(keys: readonly string[]): void {
    this.take(() => keys.some((key) => this.flow.press(key)));
  }

  /** Lets the present mode answer a pointer. */
  ask(answer: (mode: Mode) => NextMode | undefined): void {
    this.act(() => this.flow.goTo(answer(this.mode) ?? this.mode));
  }

  dismissAlert(): void {
    this.take(() => undefined);
  }

  async openFiles([file, ...others]: readonly File[]): Promise<void> {
    if (!file) return;
    try {
      const attachment = await readFiles(file, ...others);
      this.take(() => this.flow.goTo(this.page.open(attachment)));
    } catch (error) {
      this.take(() => this.tell(error));
    }
  }

  replay(): void {
    this.take(() => this.flow.goTo(this.page.replay()));
  }

  download(): void {
    const file = this.page.gameFile();
    if (file) download(file.name, file.text);
  }

  catchUp(): void {
    this.act(() => {
      const mode = this.page.catchUp();
      if (mode) this.flow.goTo(mode);
    });
  }

  private take(input: () => unknown): void {
    this.alert = undefined;
    this.pointer.forget();
    this.act(input);
  }

  private act(change: () => unknown): void {
    this.attempt(change);
    this.update();
  }

  /** Whatever fails is told, and the page goes on. Every finished turn is stored by then. */
  private attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.tell(error);
      return undefined;
    }
  }

  private tell(error: unknown): void {
    if (error instanceof InputError) this.alert = printable(error.message);
    else {
      this.alert = `This is a bug: ${String(error)}. Reload the page to go on from the last saved turn.`;
      reportError(error);
    }
  }

  private update(): void {
    // A page cannot quit, so that leads to the menu.
    if (this.flow.hasQuit) this.flow = new Flow(this.page.menu(), this, now);
    this.page.rememberGame();
    this.draw();
    this.drawnAt = now();
    this.schedule();
  }

  private schedule(): void {
    const delay = this.alert === undefined ? this.flow.delay : undefined;
    // A moving mouse must not keep postponing the next tick.
    if (delay === this.timer?.delay) return;
    clearTimeout(this.timer?.id);
    this.timer =
      delay === undefined ? undefined : { id: setTimeout(() => this.tick(), delay), delay };
  }

  private tick(): void {
    const { flow, mode } = this;
    this.timer = undefined;
    this.attempt(() => flow.tick());
    const isBusy = flow.delay === 0 && flow.mode === mode && !flow.hasQuit && !this.alert;
    if (isBusy && now() < this.drawnAt + PROGRESS_MS) this.schedule();
    else this.update();
  }
}
