import type { Point, Size } from "../../engine/geometry";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Clock } from "../../support/clock";
import { printable } from "../../support/user-text";
import { FOOTER, HOME } from "../../ui/screen/modes/buttons";
import type { Preferences } from "../../ui/screen/modes/create-context";
import { QUIT, type Mode, type NextMode } from "../../ui/screen/modes/mode";
import { openGame } from "../../ui/screen/modes/open-game";
import { PageMode } from "../../ui/screen/modes/page-mode";
import type { Button, MenuScene, Scene } from "../../ui/screen/scene";
import { FaultsMode } from "./faults-mode";
import { POLL_MS, type Workbench } from "./workbench";

const WRITE_PAR: Button = { key: "=", label: "write par" };
const REPORT: Button = { key: "!", label: "solution" };
/** These keys work, but leave the footer so that it fits one row of 80 columns. */
const UNLISTED: readonly string[] = [FOOTER.t, FOOTER.i, FOOTER.m];

/**
 * Wraps whichever mode the workbench's game is in, so that the file is watched and solved under
 * all of them.
 */
export class WorkbenchMode implements Mode {
  private game: RecordedPlaythrough | undefined;
  private inner: Mode;
  private polledAt = 0;
  private isSolversTurn = false;
  /** What came of writing the par. It shows until the next key or save. */
  private reply: string | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly preferences: Preferences,
    private readonly clock: Clock,
  ) {
    this.inner = this.open();
  }

  get distinguishesShift(): boolean {
    return this.inner.distinguishesShift ?? false;
  }

  get takesEveryKey(): boolean {
    return this.inner.takesEveryKey ?? false;
  }

  get scrolls(): boolean {
    return this.inner.scrolls ?? false;
  }

  get delay(): number | undefined {
    return this.inner.delay ?? (this.hasBackgroundWork ? undefined : POLL_MS);
  }

  get hasBackgroundWork(): boolean {
    return this.inner.hasBackgroundWork === true || this.bench.draft.isSolving;
  }

  scene(): Scene | MenuScene {
    const scene = this.inner.scene();
    if (!("game" in scene) || scene.page) return scene;
    const status = this.bench.status(`${WRITE_PAR.key} writes it`);
    const notice = [...(scene.notice ?? []), this.reply ? `${this.reply} ${status}` : status];
    // There is no menu behind the workbench, so its own keys take the place of that button.
    const footer = scene.footer
      .filter(({ label }) => !UNLISTED.includes(label))
      .flatMap((it) => (it.key === HOME.key ? [WRITE_PAR, REPORT] : it));
    return { ...scene, notice, footer };
  }

  confirms(key: string): boolean {
    return this.inner.confirms?.(key) ?? false;
  }

  press(key: string, window: Size): NextMode {
    const { bench, inner } = this;
    this.reply = undefined;
    if (!bench.game || inner instanceof PageMode) return this.follow(inner.press(key, window));
    if (key === REPORT.key) {
      const lines = [bench.status(`${WRITE_PAR.key} writes it`), ...bench.solutionLines()];
      const title = printable(bench.file.name);
      return this.follow(new PageMode(inner, title, [...lines, "", ...bench.faults()]));
    }
    if (key !== WRITE_PAR.key) return this.follow(inner.press(key, window));
    const reply = bench.writePar();
    this.follow(inner);
    this.reply = reply;
    return this;
  }

  click(tile: Point): NextMode {
    return this.follow(this.inner.click?.(tile));
  }

  hover(tile: Point | undefined): NextMode {
    return this.follow(this.inner.hover?.(tile));
  }

  hoverButton(presses: readonly string[]): NextMode {
    return this.follow(this.inner.hoverButton?.(presses));
  }

  tick(): NextMode {
    const { inner } = this;
    return inner.delay === undefined ? this.poll() : this.follow(inner.tick?.());
  }

  doBackgroundWork(): NextMode {
    const { inner, bench } = this;
    // The game's own search may be long, so it and the solver take turns.
    this.isSolversTurn = !this.isSolversTurn || !inner.hasBackgroundWork;
    if (this.isSolversTurn) bench.draft.think();
    else if (this.follow(inner.doBackgroundWork?.()) === QUIT) return QUIT;
    return this.poll();
  }

  private poll(): NextMode {
    if (this.clock() - this.polledAt >= POLL_MS / 2) {
      this.bench.poll();
      this.polledAt = this.clock();
    }
    return this.follow();
  }

  /** Goes on to the game's next mode, unless the workbench has another game by now. */
  private follow(next: NextMode = this.inner): NextMode {
    if (next === QUIT) return QUIT;
    this.inner = this.bench.game === this.game ? next : this.open();
    return this;
  }

  private open(): Mode {
    const { bench } = this;
    const { keymap, settings } = this.preferences;
    const game = (this.game = bench.game);
    this.reply = undefined;
    if (!game) return new FaultsMode(bench);
    // `follow` notices the new game, and opens it.
    const nextGame = (): RecordedPlaythrough => {
      bench.startGame();
      return bench.game ?? game;
    };
    return openGame(game, { keymap, settings, notices: [], nextGame });
  }
}
