import type { Size } from "../../engine/geometry";
import { flourishFor, FRAME_MS, hurtsMario } from "./flourish";
import { HeldKeys, type Clock } from "./held-keys";
import { unshifted, type Input } from "./key-decoder";
import { isTooSmall, layOut, type Layout, type Style } from "./layout/lay-out";
import { QUIT, type Mode, type Next } from "./modes/mode";
import { paint } from "./painter";
import type { Flash } from "./scene";

/** The full screen without its terminal: inputs and ticks go in, and bytes come out. */
export class Screen {
  hasQuit = false;
  private shown: Layout | undefined;
  private flashes: Flash[] = [];
  private turnsSeen = Infinity;
  private readonly keys: HeldKeys;

  constructor(
    private mode: Mode,
    private size: Size,
    private style: Style,
    private isAnimated: boolean,
    private readonly clock: Clock = () => 0,
  ) {
    const confirms = (key: string): boolean => this.mode.confirms?.(this.asHeard(key)) ?? false;
    this.keys = new HeldKeys({ confirms, press: (key) => this.press(key) }, clock);
    this.goTo(mode);
  }

  /** The milliseconds until `tick` is due. While there is nothing to do, there is no timer. */
  get delay(): number | undefined {
    if (isTooSmall(this.size)) return undefined;
    const idle = this.mode.isPondering ? 0 : undefined;
    return this.mode.delay ?? (this.flashes.length > 0 ? FRAME_MS : idle);
  }

  /** The milliseconds until `releaseKey` is due, while a key waits to show that it is not held. */
  get keyWait(): number | undefined {
    return this.keys.wait;
  }

  /** Takes the inputs of one read. Those after damage were made before it showed, and are dropped. */
  take(inputs: readonly Input[]): void {
    const now = this.clock();
    let isHurt = false;
    for (const input of inputs) {
      if (this.hasQuit) return;
      if (!isHurt) isHurt = this.takeOne(input, now);
      else if ("key" in input) this.keys.skip(input.key, now);
    }
  }

  releaseKey(): void {
    this.keys.release();
  }

  tick(): void {
    if (!this.flashes.shift() && this.mode.isPondering) this.mode.ponder?.();
    if (this.mode.delay !== undefined && this.mode.tick) this.goTo(this.mode.tick());
  }

  /** Also for a terminal whose picture is no longer known. */
  resize(size: Size): void {
    this.size = size;
    this.shown = undefined;
  }

  restyle(style: Style, isAnimated: boolean): void {
    this.style = style;
    this.isAnimated = isAnimated;
  }

  /** The bytes that bring the terminal up to date. */
  render(): string {
    const scene = { ...this.mode.scene(), flash: this.flashes[0] };
    const before = this.shown?.grid;
    this.shown = layOut(scene, this.size, this.style, this.shown?.origin);
    return paint(before, this.shown.grid);
  }

  /** Says whether Mario was hurt. A key stays held whatever the mouse does meanwhile. */
  private takeOne(input: Input, now: number): boolean {
    if ("key" in input)
      return input.key.startsWith("wheel") ? this.press(input.key) : this.keys.take(input.key, now);
    if (input.mouse === "click") this.keys.release();
    return this.point(input).some((key) => this.press(key));
  }

  /** Says whether Mario was hurt. Nobody can play what they cannot see, so a small window only quits. */
  private press(key: string): boolean {
    if (this.hasQuit) return false;
    this.flashes = [];
    if (!isTooSmall(this.size)) return this.goTo(this.mode.press(this.asHeard(key), this.size));
    this.hasQuit = this.style.keymap.meaning(key) === "q";
    return false;
  }

  private asHeard(key: string): string {
    return this.mode.heedsShift ? key : unshifted(key);
  }

  /** Returns the keys of the button that was clicked, if one was. */
  private point(input: Extract<Input, { mouse: string }>): readonly string[] {
    const { mode, size, style, shown } = this;
    // Keys of the same read may have changed the screen since it was drawn.
    const layout = layOut(mode.scene(), size, style, shown?.origin);
    const tile = layout.tileUnder?.(input);
    const next = input.mouse === "move" ? mode.hover?.(tile) : tile && mode.click?.(tile);
    if (next) this.goTo(next);
    const spot = layout.hotspots.find(
      ({ x, y, width }) => y === input.y && input.x >= x && input.x < x + width,
    );
    return input.mouse === "click" && spot ? spot.presses : [];
  }

  /** Says whether a turn was played on the way, and hurt Mario. */
  private goTo(next: Next): boolean {
    if (next === QUIT) return (this.hasQuit = true);
    this.mode = next;
    const { game } = next.scene();
    const { events, turnsPlayed } = game;
    const isNewTurn = turnsPlayed > this.turnsSeen;
    this.turnsSeen = turnsPlayed;
    if (isNewTurn && this.isAnimated) this.flashes = flourishFor(events, game.view());
    return isNewTurn && hurtsMario(events);
  }
}
