import type { Input } from "../../ui/screen/keys/key-decoder";
import type { Style } from "../../ui/screen/layout/lay-out";
import type { Mode } from "../../ui/screen/modes/mode";
import { Screen } from "../../ui/screen/screen";
import { Alarm } from "./alarm";
import { KeyReader } from "./key-reader";
import { ignoreErrors } from "./output";
import { Terminal } from "./terminal";

export interface ScreenOptions extends Style {
  readonly hasMouse: boolean;
  readonly isAnimated: boolean;
}

const HAS_JOB_CONTROL = process.platform !== "win32";
const ENDING_SIGNALS = [
  "SIGHUP",
  "SIGINT",
  "SIGTERM",
  ...(HAS_JOB_CONTROL ? ["SIGQUIT" as const] : []),
] as const;

/**
 * Joins a screen to the real terminal until it quits. However it ends, the terminal is restored
 * first. It resolves to the signal that ended it, if one did, for the caller to raise once it has saved.
 * The options are asked for after each input, and a change applies at once.
 */
export function runScreen(
  mode: Mode,
  options: () => ScreenOptions,
): Promise<NodeJS.Signals | undefined> {
  return new Promise((resolve, reject) => new ScreenRun(mode, options, resolve, reject).start());
}

class ScreenRun {
  private options: ScreenOptions;
  private readonly terminal: Terminal;
  private readonly screen: Screen;
  private readonly keys: KeyReader;
  private readonly cleanUps: (() => void)[] = [];
  private readonly tickAlarm = new Alarm(() => {
    this.screen.tick();
    this.update();
  });
  private readonly keyAlarm = new Alarm(() => {
    this.screen.releaseKey();
    this.update();
  });
  private readonly wakeAlarm = new Alarm(() => this.show());

  constructor(
    mode: Mode,
    private readonly latestOptions: () => ScreenOptions,
    private readonly resolve: (signal?: NodeJS.Signals) => void,
    private readonly reject: (error: unknown) => void,
  ) {
    const options = (this.options = latestOptions());
    this.terminal = new Terminal(options.hasMouse);
    this.screen = new Screen(
      mode,
      this.terminal.size,
      options,
      options.isAnimated,
      () => process.uptime() * 1000,
    );
    this.keys = new KeyReader(
      (inputs) => this.take(inputs),
      (key) => this.options.keymap.binds(key),
    );
  }

  start(): void {
    const { stdin, stdout } = process;
    const hangUp = (): void => this.end(() => this.resolve("SIGHUP"));
    const crash = (error: unknown): void => this.end(() => this.reject(error));
    this.listen(process, "uncaughtException", crash);
    for (const signal of ENDING_SIGNALS)
      this.listen(process, signal, () => this.end(() => this.resolve(signal)));
    if (HAS_JOB_CONTROL) {
      this.listen(process, "SIGTSTP", this.suspend);
      this.listen(process, "SIGCONT", () => this.show());
    }
    ignoreErrors(stdin.setEncoding("utf8"));
    this.listen(stdin, "error", hangUp);
    this.listen(stdin, "end", hangUp);
    this.listen(stdout, "error", hangUp);
    this.listen(stdin, "data", (text) => this.keys.read(String(text)));
    // An earlier screen of this process has paused it.
    stdin.resume();
    this.listen(stdout, "resize", () => this.redraw());
    try {
      this.show();
    } catch (error) {
      crash(error);
    }
  }

  private listen(
    emitter: NodeJS.EventEmitter,
    event: string,
    listener: (value: unknown) => void,
  ): void {
    emitter.on(event, listener);
    this.cleanUps.push(() => emitter.off(event, listener));
  }

  private take(inputs: readonly Input[]): void {
    const has = (wanted: string): boolean =>
      inputs.some((input) => "key" in input && input.key === wanted);
    const firstControl = inputs.findIndex(
      (input) => "key" in input && input.key.startsWith("ctrl-"),
    );
    this.screen.take(firstControl < 0 ? inputs : inputs.slice(0, firstControl));
    if (firstControl >= 0) this.screen.releaseKey();
    if (this.screen.hasQuit || has("ctrl-c") || has("ctrl-d")) this.end(this.resolve);
    else if (has("ctrl-z") && HAS_JOB_CONTROL) this.suspend();
    else if (has("ctrl-l")) this.measureAndRedraw();
    else this.update();
  }

  private update(): void {
    if (this.screen.hasQuit) {
      this.end(this.resolve);
      return;
    }
    this.followOptions();
    this.terminal.write(this.screen.render());
    const { delay, keyWait } = this.screen;
    this.keyAlarm.set(keyWait);
    // A stream of repeats, or a moving mouse, must not put the next tick off.
    if (delay !== this.tickAlarm.delay) this.tickAlarm.set(delay);
  }

  private followOptions(): void {
    const options = this.latestOptions();
    if (options === this.options) return;
    this.options = options;
    this.screen.restyle(options, options.isAnimated);
    this.terminal.useMouse(options.hasMouse);
  }

  private redraw(): void {
    this.screen.resize(this.terminal.size);
    this.update();
  }

  /** A new size redraws by its own event. */
  private measureAndRedraw(): void {
    if (!this.terminal.measure()) this.redraw();
  }

  private show(): void {
    this.stopAlarms();
    this.terminal.borrow();
    this.measureAndRedraw();
  }

  private stopAlarms(): void {
    for (const alarm of [this.tickAlarm, this.keyAlarm, this.wakeAlarm]) alarm.stop();
  }

  /** Stops the whole job, as the terminal would: under npx, the shell is waiting for a parent. */
  private readonly suspend = (): void => {
    this.stopAlarms();
    this.terminal.giveBack();
    process.off("SIGTSTP", this.suspend);
    process.kill(0, "SIGTSTP");
    // SIGCONT wakes it. With no shell to return to, the signal is ignored, and this does.
    this.wakeAlarm.set(100);
    process.on("SIGTSTP", this.suspend);
  };

  private end(settle: () => void): void {
    this.stopAlarms();
    this.keys.stop();
    this.terminal.giveBack();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    process.stdin.pause();
    settle();
  }
}
