import type { Point, Size } from "../../engine/geometry";
import { uiOf } from "../editions/ui-of";
import { HeldKeys, type Clock } from "./keys/held-keys";
import { unshifted, type Input } from "./keys/key-decoder";
import { isTooSmall, layOut, type ScreenLayout, type Style } from "./layout/lay-out";
import type { Window } from "./layout/pictures/picture-size";
import { pageOver } from "./modes/any-time";
import { RunMapMode } from "./modes/run-map-mode";
import { QUIT, type Mode, type NextMode } from "./modes/mode";
import { levelStartFrames, turnFrames } from "./motion/turn-frames";
import type { Frame } from "./motion/frame";
import { Animation } from "./motion/animation";
import { hurtsMario, type Turn } from "./motion/turn";
import { TurnTracker } from "./motion/turn-tracker";
import { Painter } from "./paint/painter";
import type { PicturePainter } from "./paint/picture-painter";
import type { MenuScene, Scene } from "./scene";
import { RoomEndMode } from "./modes/room-end-mode";
import { Practice } from "../../playthrough/practice";

/** A mode that ticks sooner than this, such as travel or a fast replay, skips animations. */
const MIN_DELAY_TO_ANIMATE_MS = 100;

/** The full screen, independent of any terminal. Inputs and ticks go in, and bytes come out. */
export class Screen {
  hasQuit = false;
  private shown: ScreenLayout | undefined;
  private origin: Point | undefined;
  private painter = new Painter();
  private pictures: PicturePainter | undefined;
  private note: string | undefined;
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
    const confirms = (key: string): boolean => this.mode.confirms?.(this.keyForMode(key)) ?? false;
    this.keys = new HeldKeys({ confirms, press: (key) => this.press(key) }, clock);
    this.goTo(mode);
  }

  /** The milliseconds until `tick` should be called, or undefined while there is nothing to do. */
  get delay(): number | undefined {
    if (isTooSmall(this.size)) return undefined;
    const idle = this.mode.hasBackgroundWork ? 0 : undefined;
    return this.animation?.delay ?? this.mode.delay ?? idle;
  }

  /** The milliseconds until `releaseKey` should be called, or undefined if no key is waiting. */
  get keyWait(): number | undefined {
    return this.keys.wait;
  }

  /** Whether pictures could show now or in the next game, if the terminal can draw them. */
  get wantsPictures(): boolean {
    const { allowsPictures = false, tiles } = this.style;
    if (!allowsPictures || tiles === "pixels") return allowsPictures;
    const scene = this.mode.scene();
    return !("game" in scene) || uiOf(scene.game.content).screen.prefersPictures;
  }

  /** Whether the last screen had the map on it, and if so in which form. */
  get mapShown(): "pictures" | "letters" | undefined {
    return this.shown?.map && (this.shown.grid.pictures.length > 0 ? "pictures" : "letters");
  }

  private get window(): Window {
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
    const { animation, mode } = this;
    if (animation) this.animation = animation.advance() ? animation : undefined;
    else if (mode.delay !== undefined && mode.tick) this.goTo(mode.tick());
    else if (mode.hasBackgroundWork) mode.doBackgroundWork?.();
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
      return input.key.startsWith("wheel") ? this.press(input.key) : this.keys.take(input.key, now);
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
    const { mode, style, window } = this;
    if (!isTooSmall(this.size))
      return this.goTo(
        pageOver(mode, key, style, window) ?? mode.press(this.keyForMode(key), window),
      );
    this.hasQuit = this.style.keymap.meaning(key) === "q";
    return false;
  }

  private keyForMode(key: string): string {
    return this.mode.distinguishesShift ? key : unshifted(key);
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
    if (next) this.goTo(next);
    const spot = layout.hotspots.find(
      ({ x, y, width }) => y === input.y && input.x >= x && input.x < x + width,
    );
    const over = input.mouse === "move" && spot && this.mode.hoverButton?.(spot.presses);
    if (over) this.goTo(over);
    return input.mouse === "click" && spot ? spot.presses : [];
  }

  /** Switches to a mode, and animates any turn just played. Says whether that turn hurt Mario. */
  private goTo(next: NextMode): boolean {
    if (next === QUIT) return (this.hasQuit = true);
    const left = this.mode;
    this.mode = next;
    const scene = next.scene();
    if (!("game" in scene)) return false;
    if (!this.turns.follows(scene.game)) this.origin = this.animation = undefined;
    const turn = this.turns.takeNewTurn(scene.game);
    if (turn && scene.game.plan.level?.quest) return this.followQuest(turn, scene);
    if (turn?.events.some(({ type }) => type === "entered")) {
      this.mode = new RunMapMode(next, scene, this.style);
      this.animation = undefined;
      return false;
    }
    if (turn) this.animate(() => turnFrames(turn, this.shown?.map));
    else if (left instanceof RunMapMode && next === left.next)
      this.animate(() => levelStartFrames(scene.game.view()));
    return turn !== undefined && hurtsMario(turn.events);
  }

  /** A room of a quest begins at once, since its pick has shown it, and its end waits for a key. */
  private followQuest(turn: Turn, { game, log }: Scene): boolean {
    const ended = game.isOver ? game : game.levelLeft();
    if (ended && !ended.view().pick) {
      // A practice says in its own words how it has ended.
      if (!(game.isOver && game instanceof Practice))
        this.mode = new RoomEndMode(this.mode, { game: ended, log }, this.style.keymap, this.clock);
      this.animate(() => turnFrames({ ...turn, view: ended.view() }, undefined));
    } else if (!game.hasEnteredLevel) this.animate(() => turnFrames(turn, this.shown?.map));
    else if (!turn.view.pick) this.animate(() => levelStartFrames(turn.view));
    return hurtsMario(turn.events);
  }

  private animate(framesOf: () => readonly Frame[]): void {
    const isHurried = (this.mode.delay ?? Infinity) < MIN_DELAY_TO_ANIMATE_MS;
    const frames = this.isAnimated && !isHurried ? framesOf() : [];
    this.animation = frames.length > 0 ? new Animation(frames, this.clock) : undefined;
  }
}
