import type { Point, Size } from "../../engine/geometry";
import type { Playthrough } from "../../playthrough/playthrough";
import type { Clock } from "../../support/clock";
import { uiOf } from "../editions/ui-of";
import { Flow, type Motion, type FlowHost } from "./flow";
import { HeldKeys } from "./keys/held-keys";
import { isWheel, type Input } from "./keys/key-decoder";
import { isTooSmall, layOut, type ScreenLayout, type Style } from "./layout/lay-out";
import type { Window } from "./layout/pictures/picture-size";
import { QUIT, type Mode } from "./modes/mode";
import { levelStartFrames, turnFrames } from "./motion/turn-frames";
import type { AnimationFrame } from "./motion/frame";
import { Animation } from "./motion/animation";
import { Painter } from "./paint/painter";
import type { PicturePainter } from "./paint/picture-painter";
import type { MenuScene, Scene } from "./scene";

/** The full screen, independent of any terminal. Inputs and ticks go in, and bytes come out. */
export class Screen implements FlowHost {
  private shown: ScreenLayout | undefined;
  private origin: Point | undefined;
  private painter = new Painter();
  private pictures: PicturePainter | undefined;
  private note: string | undefined;
  private animation: Animation | undefined;
  private readonly flow: Flow;
  private readonly keys: HeldKeys;

  constructor(
    mode: Mode,
    private size: Size,
    public style: Style,
    private isAnimated: boolean,
    private readonly clock: Clock = () => 0,
  ) {
    const flow = (this.flow = new Flow(mode, this, clock));
    const confirms = (key: string): boolean => flow.confirms(key);
    this.keys = new HeldKeys({ confirms, press: (key) => this.press(key) }, clock);
  }

  get hasQuit(): boolean {
    return this.flow.hasQuit;
  }

  private get mode(): Mode {
    return this.flow.mode;
  }

  /** The milliseconds until `tick` should be called, or undefined while there is nothing to do. */
  get delay(): number | undefined {
    if (isTooSmall(this.size)) return undefined;
    return this.animation?.delay ?? this.flow.delay;
  }

  /** The milliseconds until `releaseKey` should be called, or undefined if no key is waiting. */
  get keyWait(): number | undefined {
    return this.keys.wait;
  }

  /** The game that is on the screen, unless a menu is. */
  get game(): Playthrough | undefined {
    const scene = this.mode.scene();
    return "game" in scene ? scene.game : undefined;
  }

  /** Whether pictures could show now or in the next game, if the terminal can draw them. */
  get wantsPictures(): boolean {
    const { allowsPictures = false, tiles } = this.style;
    if (!allowsPictures || tiles === "pixels") return allowsPictures;
    const { game } = this;
    return !game || uiOf(game.content).screen.prefersPictures;
  }

  /** Whether the last screen had the map on it, and if so in which form. */
  get mapShown(): "pictures" | "letters" | undefined {
    return this.shown?.map && (this.shown.grid.pictures.length > 0 ? "pictures" : "letters");
  }

  get window(): Window {
    const { size, pictures, style } = this;
    if (!pictures || !style.allowsPictures) return size;
    return { ...size, pictures: { cell: pictures.cell, isForced: style.tiles === "pixels" } };
  }

  /** Draws with this painter from now on. Returns the bytes that remove the old one's pictures. */
  usePictures(pictures: PicturePainter): string {
    const bytes = this.clearPictures();
    this.pictures = pictures;
    this.resize(this.size);
    return bytes;
  }

  /** Returns the bytes that remove all pictures. Only a `resize` brings them back. */
  clearPictures(): string {
    return this.pictures?.clear() ?? "";
  }

  /** Adds a line under the messages, until the next key. */
  showNote(note: string): void {
    this.note = note;
  }

  /**
   * Takes the inputs of one read. Once Mario is hurt the rest are dropped, because the player typed
   * them before seeing the damage.
   */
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
    const { animation } = this;
    if (animation) this.animation = animation.advance() ? animation : undefined;
    else this.flow.tick();
  }

  /** Makes the next `render` repaint everything, which also repairs a garbled terminal. */
  resize(size: Size): void {
    this.size = size;
    this.shown = this.origin = this.animation = undefined;
    this.painter = new Painter(this.pictures);
  }

  restyle(style: Style, isAnimated: boolean): void {
    this.style = style;
    this.isAnimated = isAnimated;
  }

  /** Returns the bytes that bring the terminal up to date. */
  render(): string {
    const scene = { ...this.scene(), frame: this.animation?.frame };
    this.shown = layOut(scene, this.window, this.style, this.origin);
    this.origin = this.shown.origin;
    return this.painter.paint(this.shown.grid);
  }

  private scene(): Scene | MenuScene {
    const scene = this.mode.scene();
    if (this.note === undefined || !("game" in scene)) return scene;
    return { ...scene, notice: [...(scene.notice ?? []), this.note] };
  }

  /**
   * Says whether Mario was hurt. The mouse bypasses `HeldKeys`, so a key stays held while it moves.
   */
  private takeOne(input: Input, now: number): boolean {
    if ("key" in input)
      return isWheel(input.key) ? this.press(input.key) : this.keys.take(input.key, now);
    if (!("mouse" in input)) {
      this.mode.edit?.(input);
      return false;
    }
    if (input.mouse === "click") this.keys.release();
    return this.takeMouse(input).some((key) => this.press(key));
  }

  /** Says whether Mario was hurt. A window that is too small takes no key but quit. */
  private press(key: string): boolean {
    if (this.hasQuit) return false;
    this.animation = this.note = undefined;
    if (!isTooSmall(this.size)) return this.flow.press(key);
    if (this.style.keymap.meaning(key) === "q") this.flow.goTo(QUIT);
    return false;
  }

  /**
   * Handles a click or a move of the mouse. Returns the keys of the clicked button, if there is
   * one.
   */
  private takeMouse(input: Extract<Input, { mouse: string }>): readonly string[] {
    const { mode, window, style, origin } = this;
    // Keys of the same read may have changed the screen since it was drawn.
    const layout = layOut(this.scene(), window, style, origin);
    const tile = layout.tileUnder?.(input);
    const next = input.mouse === "move" ? mode.hover?.(tile) : tile && mode.click?.(tile);
    if (next) this.flow.goTo(next);
    const spot = layout.hotspots.find(
      ({ x, y, width }) => y === input.y && input.x >= x && input.x < x + width,
    );
    const over = input.mouse === "move" && spot && this.mode.hoverButton?.(spot.presses);
    if (over) this.flow.goTo(over);
    return input.mouse === "click" && spot ? spot.presses : [];
  }

  animate(motion: Motion | undefined): void {
    const frames = motion && this.isAnimated ? this.framesOf(motion) : [];
    this.animation = frames.length > 0 ? new Animation(frames, this.clock) : undefined;
  }

  forgetGame(): void {
    this.origin = this.animation = undefined;
  }

  private framesOf(motion: Motion): readonly AnimationFrame[] {
    return "turn" in motion
      ? turnFrames(motion.turn, this.shown?.map)
      : levelStartFrames(motion.levelStart);
  }
}
