import type { TipMemory } from "../../ui/coach";
import type { Input } from "../../ui/screen/keys/key-decoder";
import type { Mode } from "../../ui/screen/modes/mode";
import { Screen } from "../../ui/screen/screen";
import type { Display } from "../display";
import type { EndSignal, Terminal } from "../terminal";
import { AlternateScreen } from "./alternate-screen";
import { KeyReader } from "./key-reader";
import { PictureProbe, type PictureSupport } from "./picture-probe";
import { RehearsalRunner } from "./rehearsal-runner";
import { painterFor, takeLettersTip, whyNoPictures } from "./terminal-pictures";
import { Timer } from "./timer";

/**
 * Shows a mode on a terminal until the player quits, and restores the terminal however that ends.
 * It resolves to the signal that ended it, if one did, so that the caller can save and then raise
 * it. `display` is called after each input, so a changed setting applies at once. `tips`
 * remembers which tips the player has been given.
 */
export function runScreen(
  terminal: Terminal,
  mode: Mode,
  display: () => Display,
  tips: TipMemory,
): Promise<EndSignal | undefined> {
  return new Promise((resolve, reject) =>
    new ScreenLoop(terminal, mode, display, tips, resolve, reject).start(),
  );
}

/** Feeds keys and timer ticks to a Screen, and writes what it draws to the terminal. */
class ScreenLoop {
  private display: Display;
  private readonly output: AlternateScreen;
  private readonly screen: Screen;
  private readonly keys: KeyReader;
  private readonly tickTimer: Timer;
  private readonly keyReleaseTimer: Timer;
  private readonly probe: PictureProbe;
  private readonly rehearsal: RehearsalRunner;
  private support: PictureSupport | undefined;
  private hasExplainedPictures = false;
  /** The way out that waits for the terminal's answer, if one does. */
  private exit: (() => void) | undefined;
  private readonly exitTimer: Timer;
  private stopListening: (() => void) | undefined;

  constructor(
    private readonly terminal: Terminal,
    mode: Mode,
    private readonly currentDisplay: () => Display,
    private readonly tips: TipMemory,
    private readonly resolve: (signal?: EndSignal) => void,
    private readonly reject: (error: unknown) => void,
  ) {
    const display = (this.display = currentDisplay());
    const { mouse, animation } = display.settings;
    this.output = new AlternateScreen(terminal, mouse);
    this.screen = new Screen(mode, this.output.size, display, animation, () => terminal.now());
    this.probe = new PictureProbe(
      this.output,
      () => terminal.now(),
      (support) => this.learn(support),
    );
    this.rehearsal = new RehearsalRunner(terminal, this.screen);
    this.exitTimer = new Timer(terminal, () => this.exit?.());
    this.keys = new KeyReader(
      (inputs) => this.take(inputs),
      (key) => this.display.keymap.binds(key),
      this.probe,
    );
    this.tickTimer = new Timer(terminal, () => {
      this.screen.tick();
      this.update();
    });
    this.keyReleaseTimer = new Timer(terminal, () => {
      this.screen.releaseKey();
      this.update();
    });
  }

  start(): void {
    const onError = (error: unknown): void => this.fail(error);
    this.stopListening = this.terminal.listen({
      onInput: (text) => this.keys.read(text),
      onResize: () => this.redraw(),
      onSuspend: () => this.suspend(),
      onResume: () => this.show(),
      onEnd: (signal) => this.end(() => this.resolve(signal)),
      onError,
    });
    try {
      this.show();
    } catch (error) {
      onError(error);
    }
  }

  private take(inputs: readonly Input[]): void {
    if (this.exit) return;
    if (inputs.some((input) => !("mouse" in input) || input.mouse === "click"))
      this.rehearsal.stop();
    const has = (wanted: string): boolean =>
      inputs.some((input) => "key" in input && input.key === wanted);
    const firstControl = inputs.findIndex(
      (input) => "key" in input && input.key.startsWith("ctrl-"),
    );
    this.screen.take(firstControl < 0 ? inputs : inputs.slice(0, firstControl));
    if (firstControl >= 0) this.screen.releaseKey();
    if (this.screen.hasQuit || has("ctrl-c") || has("ctrl-d")) this.quit();
    else if (has("ctrl-z") && this.terminal.suspend) this.exitOnceAnswered(() => this.suspend());
    else if (has("ctrl-l")) this.remeasureAndRedraw();
    else this.update();
  }

  private update(): void {
    if (this.exit || !this.output.isActive) return;
    if (this.screen.hasQuit) {
      this.quit();
      return;
    }
    this.applySettings();
    this.output.write(this.screen.render());
    if (this.screen.wantsPictures) this.probe.askOnce();
    this.explainPictures();
    this.rehearsal.startIfNew();
    const { delay, keyWait } = this.screen;
    this.keyReleaseTimer.set(keyWait);
    // A held key or a moving mouse must not keep postponing the next tick.
    if (delay !== this.tickTimer.delay) this.tickTimer.set(delay);
  }

  private learn(support: PictureSupport): void {
    if (this.exit && !this.probe.isAwaitingAnswer) this.exitTimer.set(0);
    if (JSON.stringify(support) === JSON.stringify(this.support)) return;
    this.support = support;
    Promise.all([painterFor(support), painterFor(support)])
      .then(([painter, spare]) => {
        this.rehearsal.pictures = spare;
        if (painter && this.support === support)
          this.output.write(this.screen.usePictures(painter));
        this.update();
      })
      .catch((error: unknown) => this.fail(error));
  }

  /** Says once how to go back to letters, or why the pictures that were asked for do not show. */
  private explainPictures(): void {
    const { screen, support } = this;
    if (this.hasExplainedPictures || !support || !screen.mapShown) return;
    const isPictured = screen.mapShown === "pictures";
    const excuse = this.display.tiles === "pixels" ? whyNoPictures(support) : undefined;
    if (!isPictured && excuse === undefined) return;
    this.hasExplainedPictures = true;
    const note = isPictured ? takeLettersTip(this.tips) : excuse;
    if (note === undefined) return;
    screen.showNote(note);
    this.output.write(screen.render());
  }

  private applySettings(): void {
    const display = this.currentDisplay();
    if (display === this.display) return;
    this.display = display;
    this.screen.restyle(display, display.settings.animation);
    this.output.useMouse(display.settings.mouse);
  }

  private redraw(): void {
    this.screen.resize(this.output.size);
    if (!this.exit && this.output.isActive) this.probe.remeasure();
    this.update();
  }

  /** If the size has changed, the resize event has already redrawn the screen. */
  private remeasureAndRedraw(): void {
    if (!this.terminal.remeasure()) this.redraw();
  }

  private show(): void {
    this.stopTimers();
    this.output.enter();
    this.remeasureAndRedraw();
  }

  private stopTimers(): void {
    this.rehearsal.stop();
    this.tickTimer.stop();
    this.keyReleaseTimer.stop();
    this.exitTimer.stop();
    this.exit = undefined;
  }

  private quit(): void {
    this.exitOnceAnswered(() => this.end(this.resolve));
  }

  /** An answer that came after the program had left would be typed into the shell. */
  private exitOnceAnswered(exit: () => void): void {
    const { timeDue } = this.probe;
    this.stopTimers();
    this.exit = exit;
    if (timeDue > 0) this.exitTimer.set(timeDue);
    else exit();
  }

  private fail(error: unknown): void {
    this.end(() => this.reject(error));
  }

  private suspend(): void {
    this.stopTimers();
    this.output.leave(this.screen.clearPictures());
    this.terminal.suspend?.();
  }

  private end(settle: () => void): void {
    this.stopTimers();
    this.keys.stop();
    this.output.leave(this.screen.clearPictures());
    this.stopListening?.();
    settle();
  }
}
