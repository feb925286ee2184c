import type { Point, Size } from "../../engine/geometry";
import { HeldKeys, type Clock } from "./keys/held-keys";
import { unshifted, type Input } from "./keys/key-decoder";
import { isTooSmall, layOut, type ScreenLayout, type Style } from "./layout/lay-out";
import { InterludeMode } from "./modes/interlude-mode";
import { QUIT, type Mode, type Next } from "./modes/mode";
import { levelStartFrames, turnFrames } from "./motion/turn-frames";
import type { Frame } from "./motion/frame";
import { Animation } from "./motion/animation";
import { hurtsMario } from "./motion/turn";
import { TurnTracker } from "./motion/turn-tracker";
import { Painter } from "./paint/painter";

/** A mode that moves on sooner than this, such as travel or a fast replay, waits for no animation. */
const HURRIED_MS = 100;

/** The full screen without its terminal: inputs and ticks go in, and bytes come out. */
export class Screen {
  hasQuit = false;
  private shown: ScreenLayout | undefined;
  private origin: Point | undefined;
  private painter = new Painter();
  private animation: Animation | undefined;
  private readonly turns = new TurnTracker();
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
    return this.animation?.delay ?? this.mode.delay ?? idle;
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
    const { animation, mode } = this;
    if (animation) this.animation = animation.advance() ? animation : undefined;
    else if (mode.delay !== undefined && mode.tick) this.goTo(mode.tick());
    else if (mode.isPondering) mode.ponder?.();
  }

  /** Also for a terminal whose picture is no longer known. */
  resize(size: Size): void {
    this.size = size;
    this.shown = this.origin = this.animation = undefined;
    this.painter = new Painter();
  }

  restyle(style: Style, isAnimated: boolean): void {
    this.style = style;
    this.isAnimated = isAnimated;
  }

  /** The bytes that bring the terminal up to date. */
  render(): string {
    const scene = { ...this.mode.scene(), frame: this.animation?.frame };
    this.shown = layOut(scene, this.size, this.style, this.origin);
    this.origin = this.shown.origin;
    return this.painter.paint(this.shown.grid);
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
    this.animation = undefined;
    if (!isTooSmall(this.size)) return this.goTo(this.mode.press(this.asHeard(key), this.size));
    this.hasQuit = this.style.keymap.meaning(key) === "q";
    return false;
  }

  private asHeard(key: string): string {
    return this.mode.heedsShift ? key : unshifted(key);
  }

  /** Returns the keys of the button that was clicked, if one was. */
  private point(input: Extract<Input, { mouse: string }>): readonly string[] {
    const { mode, size, style, origin } = this;
    // Keys of the same read may have changed the screen since it was drawn.
    const layout = layOut(mode.scene(), size, style, origin);
    const tile = layout.tileUnder?.(input);
    const next = input.mouse === "move" ? mode.hover?.(tile) : tile && mode.click?.(tile);
    if (next) this.goTo(next);
    const spot = layout.hotspots.find(
      ({ x, y, width }) => y === input.y && input.x >= x && input.x < x + width,
    );
    const over = input.mouse === "move" && spot && this.mode.hoverButton?.(spot.presses);
    if (over) this.goTo(over);
    return input.mouse === "click" && spot ? spot.presses : [];
  }

  /** Says whether a turn was played on the way, and hurt Mario. */
  private goTo(next: Next): boolean {
    if (next === QUIT) return (this.hasQuit = true);
    const left = this.mode;
    this.mode = next;
    const scene = next.scene();
    if (!("game" in scene)) return false;
    if (!this.turns.follows(scene.game)) this.origin = this.animation = undefined;
    const turn = this.turns.takeNewTurn(scene.game);
    if (turn?.events.some(({ type }) => type === "entered")) {
      this.mode = new InterludeMode(next, scene, this.style);
      this.animation = undefined;
      return false;
    }
    if (turn) this.animate(() => turnFrames(turn, this.shown?.map));
    else if (left instanceof InterludeMode && next === left.next)
      this.animate(() => levelStartFrames(scene.game.view()));
    return turn !== undefined && hurtsMario(turn.events);
  }

  private animate(framesOf: () => readonly Frame[]): void {
    const isHurried = (this.mode.delay ?? Infinity) < HURRIED_MS;
    const frames = this.isAnimated && !isHurried ? framesOf() : [];
    this.animation = frames.length > 0 ? new Animation(frames, this.clock) : undefined;
  }
}
