import type { Edition } from "../../game/content/edition";
import { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { Task } from "../../support/task";
import type { PicturePainter } from "../../ui/screen/paint/picture-painter";
import { rehearse } from "../../ui/screen/rehearsal";
import type { Screen } from "../../ui/screen/screen";
import type { Terminal } from "../terminal";
import { Timer } from "./timer";

/** By then the terminal has said whether it draws pictures, and keys typed ahead have come. */
const START_MS = 100;

/** Runs a rehearsal while the player reads the first screen of each edition, until the first key. */
export class RehearsalRunner {
  /** A painter like the screen's own, but not that one, which knows what the terminal shows. */
  pictures: PicturePainter | undefined;
  private readonly rehearsed = new Set<Edition["ui"]>();
  private readonly timer: Timer;
  private task: Task<void> | undefined;

  constructor(
    terminal: Terminal,
    private readonly screen: Screen,
  ) {
    this.timer = new Timer(terminal, () => this.advance());
  }

  /** Call this after each drawing. */
  startIfNew(): void {
    const { game } = this.screen;
    if (!game || this.rehearsed.has(game.content.edition.ui)) return;
    this.rehearsed.add(game.content.edition.ui);
    this.timer.set(START_MS);
  }

  stop(): void {
    this.timer.stop();
    this.task = undefined;
  }

  /** Nobody asks for the task's result, so even a fault in the rehearsal cannot end the real game. */
  private advance(): void {
    const { game, window, style } = this.screen;
    if (!(game instanceof RecordedPlaythrough)) return;
    this.task ??= new Task(rehearse(game, window, style, this.pictures));
    if (this.task.advance(1)) this.stop();
    else this.timer.set(0);
  }
}
