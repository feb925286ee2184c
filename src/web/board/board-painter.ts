import type { Point } from "../../engine/geometry";
import { TILE } from "../../game/sprite-text";
import type { View } from "../../playthrough/view";
import { boardScene } from "../../ui/screen/layout/board-scene";
import { placeOf } from "../../ui/screen/layout/map/place";
import { mapPictures } from "../../ui/screen/layout/pictures/picture-map";
import { targetOf } from "../../ui/screen/modes/pointing";
import type { Scene } from "../../ui/screen/scene";
import { Board } from "../../ui/sprites/board";
import type { TilePicture } from "../../ui/sprites/tile";
import { hasPreviews } from "../../playthrough/preview";
import { hurtingTiles } from "../../ui/wording/choices/harm";
import type { RunningMotion } from "../controller";
import { Camera } from "./camera";
import { canvasOf } from "./tile-images";
import { TurnMotion, type Moment } from "./turn-motion";

const INK = "#1a1423";
const LANDINGS = { safe: "#ffffff", gains: "#a8e85a" };

export interface BoardProps {
  readonly scene: Scene;
  readonly running?: RunningMotion | undefined;
  /** The tile that has been tapped once. */
  readonly tapped?: Point | undefined;
}

/** Paints one scene's map on a canvas. */
export class BoardPainter {
  camera: Camera | undefined;
  private readonly view: View;
  private readonly running: RunningMotion | undefined;
  private readonly turn: TurnMotion | undefined;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly props: BoardProps,
  ) {
    const { scene, running } = props;
    this.view = scene.game.view();
    const motion = running?.motion;
    // A view is valid for one turn, so a motion of any other is over.
    const isPresent =
      motion && ("turn" in motion ? motion.turn.view : motion.levelStart) === this.view;
    this.running = isPresent && !scene.preview && !scene.aimed ? running : undefined;
    this.turn =
      this.running && motion && "turn" in motion ? new TurnMotion(motion.turn) : undefined;
  }

  /** Paints the moment at a time, and says whether more is to come. */
  paint(time: number): boolean {
    const { context, running, view } = this;
    const { scene, tapped } = this.props;
    const share = running ? Math.max(0, (time - running.start) / running.duration) : 1;
    const isWarp = scene.game.events.some(({ type }) => type === "warped");
    const moment = share < 1 && !isWarp ? this.turn?.at(share) : undefined;
    const focus = (scene.followsCursor ? scene.cursor : undefined) ?? moment?.focus ?? view.mario;
    const camera = (this.camera = new Camera(context.canvas, view, focus, devicePixelRatio));
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.imageSmoothingEnabled = false;
    context.save();
    if (share < 1 && !moment) this.openIris(camera, share);
    this.paintRim(camera);
    this.paintTiles(camera, { ...scene, frame: moment?.frame });
    if (moment) this.paintMoment(camera, moment);
    else if (scene.preview) this.paintGhost(camera, scene.preview.board.view());
    else if (scene.offersPreview && !scene.aimed) this.paintLandings(camera);
    if (tapped && scene.preview)
      this.put(camera, tapped, { place: placeOf(scene.game), overlays: ["cursor"] });
    context.restore();
    return share < 1;
  }

  private paintRim(camera: Camera): void {
    const { context, view } = this;
    const { x, y } = camera.pixelOf({ x: 0, y: 0 });
    const rim = Math.round(3 * devicePixelRatio);
    const [width, height] = [view.width * camera.tile, view.height * camera.tile];
    context.fillStyle = INK;
    context.fillRect(x - rim, y - rim, width + 2 * rim, height + 2 * rim);
  }

  private paintTiles(camera: Camera, scene: Scene): void {
    const board = boardScene(scene);
    const isWarned = hasPreviews(board.game) && !board.aimed && !board.frame;
    const { port } = camera;
    const { box, origin } = port;
    for (const { x, y, tile } of mapPictures(port, board, isWarned ? hurtingTiles(board.game) : []))
      this.put(camera, { x: origin.x + x - box.x, y: origin.y + y - box.y }, tile);
  }

  private paintMoment(camera: Camera, { actors, missiles }: Moment): void {
    const place = placeOf(this.props.scene.game);
    const board = new Board(this.view, place);
    const { port } = camera;
    for (const at of actors.filter((point) => port.shows(point)))
      this.put(camera, at, { place, movers: [{ figure: board.figureOf(at.actor), left: 0 }] });
    for (const at of missiles)
      this.put(camera, at, { place, effect: { role: at.role, isLit: false, shape: "ball" } });
  }

  /** Taps count from where Mario really stands, so a preview shows him there too, faintly. */
  private paintGhost(camera: Camera, then: View): void {
    const { context, view } = this;
    if (then.tileAt(view.mario).actor) return;
    const place = placeOf(this.props.scene.game);
    const figure = new Board(view, place).figureOf(view.mario);
    context.globalAlpha = 0.35;
    this.put(camera, view.mario, { place, movers: [{ figure, left: 0 }] });
    context.globalAlpha = 1;
  }

  /** Dots the tiles on which a leap lands safely, and frames the enemies that it can stomp. */
  private paintLandings(camera: Camera): void {
    const { context } = this;
    const { game } = this.props.scene;
    const unit = camera.tile / TILE;
    const leaps = game.menu().filter(({ offer }) => offer.type === "leap");
    for (const target of leaps.flatMap((entry) => targetOf(entry, ""))) {
      const isSafe = target.overlay === undefined && target.role !== "danger";
      if (!isSafe) continue;
      const { x, y } = camera.pixelOf(target);
      if (this.view.tileAt(target).actor) {
        this.put(camera, target, { place: placeOf(game), overlays: ["target"] });
        continue;
      }
      const fill = target.role === "good" ? LANDINGS.gains : LANDINGS.safe;
      for (const [colour, from, size] of [
        [INK, 6, 4],
        [fill, 7, 2],
      ] as const) {
        context.fillStyle = colour;
        const [start, side] = [Math.round(from * unit), Math.round(size * unit)];
        context.fillRect(x + start, y + start, side, side);
      }
    }
  }

  /** A new place opens in a circle around Mario. */
  private openIris(camera: Camera, share: number): void {
    const { context } = this;
    const { x, y } = camera.pixelOf({ x: this.view.mario.x + 0.5, y: this.view.mario.y + 0.5 });
    const radius =
      camera.tile + share ** 2 * Math.hypot(context.canvas.width, context.canvas.height);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.clip();
  }

  private put(camera: Camera, at: Point, tile: TilePicture): void {
    const { x, y } = camera.pixelOf(at);
    this.context.drawImage(canvasOf(tile), x, y, camera.tile, camera.tile);
  }
}
