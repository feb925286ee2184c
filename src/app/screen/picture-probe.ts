import type { Size } from "../../engine/geometry";

/** What a terminal has said of its pictures. `cell` is the size of a character in pixels. */
export interface PictureSupport {
  readonly protocol: "kitty" | "sixel" | undefined;
  readonly cell: Size | undefined;
}

const ASK_NAME = "\x1b[>q";
/** Some terminals tell only the size of the window, from which that of a cell follows. */
const ASK_SIZES = "\x1b[14t\x1b[16t";
const ASK_KITTY = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/** Nearly every terminal answers this one, and answers come in order, so it ends each round. */
const ASK_FEATURES = "\x1b[c";
const SIXEL_FEATURE = "4";
/** Others may print kitty's query as text, as Terminal.app does, or make it a title, as tmux does. */
const KITTY_SPEAKERS = /kitty|ghostty|wezterm|konsole|iterm2/i;
/** An answer is expected for this long. A later one is still understood. */
const DUE_MS = 500;

const isPlausible = ({ width, height }: Size): boolean =>
  width >= 4 && width <= 100 && height >= width && height <= 4 * width;

/** Asks a terminal whether it draws pictures. Nothing waits for it, since it may never answer. */
export class PictureProbe {
  private hasAsked = false;
  private openRounds = 0;
  private askedAt = 0;
  private mayHaveKitty = false;
  private protocol: PictureSupport["protocol"];
  private cell: Size | undefined;

  constructor(
    private readonly terminal: { readonly size: Size; write(text: string): void },
    private readonly now: () => number,
    private readonly report: (support: PictureSupport) => void,
  ) {}

  get isAwaitingAnswer(): boolean {
    return this.openRounds > 0;
  }

  /** The milliseconds for which an answer is still to be expected. */
  get timeDue(): number {
    return this.isAwaitingAnswer ? Math.max(0, this.askedAt + DUE_MS - this.now()) : 0;
  }

  askOnce(): void {
    if (!this.hasAsked) this.ask(ASK_NAME + ASK_SIZES);
  }

  /** A resize may come from a change of font. */
  remeasure(): void {
    if (this.protocol) this.ask(ASK_SIZES);
  }

  /** Takes an answer without its leading Esc and its terminator. */
  take(answer: string): void {
    if (!this.isAwaitingAnswer) return;
    if (answer.startsWith("P>|")) this.mayHaveKitty = KITTY_SPEAKERS.test(answer);
    else if (answer === "_Gi=31;OK") this.protocol = "kitty";
    else if (answer.endsWith("t")) this.takeSize(answer);
    else if (answer.startsWith("[?")) this.endRound(answer.slice(2, -1).split(";").slice(1));
  }

  private takeSize(answer: string): void {
    const [, what, height, width] = (/^\[([46]);(\d+);(\d+)t$/.exec(answer) ?? []).map(Number);
    if (width === undefined || height === undefined) return;
    const cells = what === 4 ? this.terminal.size : { width: 1, height: 1 };
    const cell = {
      width: Math.floor(width / cells.width),
      height: Math.floor(height / cells.height),
    };
    if (isPlausible(cell)) this.cell = cell;
  }

  private endRound(features: readonly string[]): void {
    this.openRounds--;
    if (features.includes(SIXEL_FEATURE)) this.protocol ??= "sixel";
    if (this.mayHaveKitty) this.ask(ASK_KITTY);
    else this.report({ protocol: this.protocol, cell: this.cell });
    this.mayHaveKitty = false;
  }

  private ask(question: string): void {
    this.hasAsked = true;
    this.openRounds++;
    this.askedAt = this.now();
    this.terminal.write(question + ASK_FEATURES);
  }
}
