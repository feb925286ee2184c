import type { Point } from "../../../../engine/geometry";
import { TILE } from "../../../../game/sprite-text";
import type { View } from "../../../../playthrough/view";
import type { Place } from "../../../colour/places";
import { Board, withOverlay } from "../../../sprites/board";
import type { TileEffect, Overlay, TilePicture } from "../../../sprites/tile";
import type { AnimationFrame, Highlight, MapSnapshot, MovingActor } from "../../motion/frame";
import type { Grid, Picture } from "../../paint/grid";
import type { Scene, Target } from "../../scene";
import { placeOf } from "../map/place";
import type { Viewport } from "../map/viewport";

/** An animation is written in characters. Each has a shape that stands for it among pictures. */
const SHAPES: Readonly<Record<string, TileEffect["shape"]>> = {
  ...{ "(": "ball", "*": "burst", ":": "dust" },
  ...{ "-": "level", "|": "upright", "/": "rising", "\\": "falling" },
};

/** Draws the map as one picture for each tile. */
export function drawPictureMap(
  grid: Grid,
  port: Viewport,
  scene: Scene,
  hurting: readonly Point[],
): MapSnapshot {
  const { game, frame } = scene;
  const still = { grid, pane: port.pane, hero: port.cellOf(game.view().mario) };
  const pictures = mapPictures(port, scene, hurting);
  for (const picture of frame?.iris ? throughIris(pictures, still, frame.iris) : pictures)
    grid.place(picture);
  return still;
}

/** Describes each tile in view, with the scene's signs and motion. */
export function mapPictures(port: Viewport, scene: Scene, hurting: readonly Point[]): Picture[] {
  const { game, cursor, frame, targets = [] } = scene;
  const map = new PictureMap(port, game.view(), placeOf(game));
  if (frame) map.drawFrame(frame);
  for (const point of hurting) map.overlay(point, "hurts");
  for (const target of targets) map.drawTarget(target);
  if (cursor) map.overlay(cursor, "cursor");
  return map.pictures;
}

function throughIris(
  pictures: readonly Picture[],
  still: MapSnapshot,
  { radius, on, isEmpty }: NonNullable<AnimationFrame["iris"]>,
): Picture[] {
  const { hero } = on ?? still;
  const { pane } = still;
  return (on?.grid.pictures ?? pictures).flatMap((picture) => {
    const { x, y, width, height, tile } = picture;
    const distance = Math.hypot((x - hero.x) / width, (y - hero.y) / height);
    const isInPane = x + width <= pane.x + pane.width && y + height <= pane.y + pane.height;
    if (distance >= radius || !isInPane) return [];
    return distance === 0 && isEmpty
      ? { ...picture, tile: { ...tile, actor: undefined } }
      : picture;
  });
}

/** Holds the pictures of the tiles in view, while signs and motion are added to them. */
class PictureMap {
  private readonly board: Board;
  private readonly tiles = new Map<number, Picture>();

  constructor(
    private readonly port: Viewport,
    private readonly view: View,
    place: Place,
  ) {
    this.board = new Board(view, place);
    const { origin, tiles, tile: size } = port;
    for (let y = origin.y; y < origin.y + tiles.height; y++) {
      for (let x = origin.x; x < origin.x + tiles.width; x++) {
        const tile = this.board.pictureAt({ x, y });
        this.tiles.set(y * view.width + x, { ...port.cellOf({ x, y }), ...size, tile });
      }
    }
  }

  get pictures(): Picture[] {
    return [...this.tiles.values()];
  }

  overlay(point: Point, overlay: Overlay): void {
    this.change(point, (tile) => withOverlay(tile, overlay));
  }

  drawTarget(target: Target): void {
    const { role, key, overlay, occupant } = target;
    if (role === "danger") this.overlay(target, "hurts");
    if (occupant)
      this.change(target, (tile) => ({ ...tile, actor: this.board.figureOf(occupant) }));
    if (overlay) this.overlay(target, overlay);
    // A sign that belongs to no key needs no frame around it.
    if (overlay && key === undefined) return;
    this.change(target, (tile) => ({ ...withOverlay(tile, "target"), label: key }));
  }

  drawFrame({ vacant = [], sprites = [], highlights = [] }: AnimationFrame): void {
    for (const point of vacant) this.change(point, () => this.board.vacantAt(point));
    for (const highlight of highlights) this.drawHighlight(highlight);
    for (const sprite of sprites) this.drawSprite(sprite);
  }

  private drawHighlight({ x, y, role, text = "", isLit }: Highlight): void {
    const shape = SHAPES[text.trim().charAt(0)];
    const change = /\d/.test(text)
      ? { label: text }
      : { effect: { role, shape, isLit: shape !== "ball" && (isLit ?? !shape) } };
    this.change({ x, y: Math.max(0, y) }, (tile) => ({ ...tile, ...change }));
  }

  /** A figure between two tiles is drawn in both, so that no picture lies over another. */
  private drawSprite({ x, y, thing }: MovingActor): void {
    const figure = this.board.figureOf(thing);
    for (const column of new Set([Math.floor(x), Math.ceil(x)])) {
      const mover = { figure, left: Math.round((x - column) * TILE) };
      this.change({ x: column, y: Math.max(0, y) }, (tile) => ({
        ...tile,
        movers: [...(tile.movers ?? []), mover],
      }));
    }
  }

  private change(point: Point, edit: (tile: TilePicture) => TilePicture): void {
    const index = point.y * this.view.width + point.x;
    const picture = this.port.shows(point) ? this.tiles.get(index) : undefined;
    if (picture) this.tiles.set(index, { ...picture, tile: edit(picture.tile) });
  }
}
