import { contains, type Point } from "../../../../engine/geometry";
import type { ZonePlan } from "../../../../game/content/plan";
import type { TileView, Visible } from "../../../../playthrough/tile-view";
import type { View } from "../../../../playthrough/view";
import type { Role } from "../../../colour/themes";
import { figureOf, type TextFigure } from "../../art/figures";
import { grownTo } from "../../art/grow-figure";
import type { Grid } from "../../paint/grid";
import type { MovingActor, AnimationFrame, Highlight } from "../../motion/frame";
import type { Target } from "../../scene";
import { OPENINGS, SIGNS } from "./signs";
import { coversAreas, isFlecked, surfaceOf } from "./terrain";
import type { BareCells, BareTile, Cell, DrawnTile, Tiles } from "./tiles";
import type { Viewport } from "./viewport";

/** Draws tiles, and then whatever lies over them. */
export class MapPane {
  constructor(
    private readonly grid: Grid,
    private readonly port: Viewport,
    private readonly view: View,
    private readonly tiles: Tiles,
  ) {}

  /**
   * Draws the zone's fixed terrain. It reads the plan, because asking the view would create every
   * tile.
   */
  drawTerrain({ grounds, width }: ZonePlan): void {
    const { port, view, tiles } = this;
    const { origin, box, tile: size } = port;
    let spot: BareTile | undefined;
    let both: BareCells = [[], []];
    for (let row = 0; row < port.tiles.height; row++) {
      for (let column = 0; column < port.tiles.width; column++) {
        const x = origin.x + column;
        const y = origin.y + row;
        const ground = grounds[y * width + x];
        if (ground && ground !== spot?.ground) {
          spot = { ground, isWalkable: ground.canActorEnter(view.content.hero.prototype) };
          both = tiles.bareCellsOf(spot);
        }
        const cells = both[isFlecked(x, y, ground) ? 1 : 0];
        this.put(box.x + column * size.width, box.y + row * size.height, cells, spot);
      }
    }
  }

  /** Draws everything that differs from the fixed terrain. */
  drawOnTerrain(): void {
    const { port, view, tiles } = this;
    for (const points of [view.features, view.actors, [view.mario], view.marked, tiles.hurting]) {
      for (const point of points) if (port.shows(point)) this.redraw(view.tileAt(point));
    }
  }

  drawFrame({ vacant = [], sprites = [], highlights = [] }: AnimationFrame): void {
    const { port, view } = this;
    for (const point of vacant)
      if (port.shows(point)) this.redraw(withOccupant(view.tileAt(point)));
    for (const highlight of highlights) this.drawHighlight(highlight);
    for (const sprite of sprites) this.drawSprite(sprite);
  }

  /** Highlights a tile, and shows its key if it has one. */
  drawTarget(target: Target): void {
    const { key, role, overlay, occupant } = target;
    if (!this.port.shows(target)) return;
    const tile = this.view.tileAt(target);
    const cells = this.tiles.warnedCellsOf(tile);
    const style = this.tiles.mapStyles.highlighted(role);
    const thing = occupant ?? tile.top;
    const label = overlay
      ? withOverlay(thing, key, overlay)
      : key !== undefined && withKey(tile, key, role === "danger");
    if (!label) {
      this.drawAt(
        target,
        cells.map(([text, , figure]) => [text, style, figure]),
      );
      return;
    }
    // Whoever keeps his glyph beside the label keeps his figure too.
    const keepsFigure = thing !== tile.ground && label[0] === thing.appearance.glyph;
    const own = thing === tile.top ? cells[0]?.[2] : undefined;
    this.highlight(target, label, role, keepsFigure ? (own ?? figureOf(thing)) : undefined);
  }

  drawGroundOf(tile: Point, cell: Point): void {
    const spot = this.view.tileAt(tile);
    this.drawOver(cell, this.tiles.cellsOf(withOccupant(spot, spot.ground)));
  }

  private drawHighlight(highlight: Highlight): void {
    const { text, role, isLit } = highlight;
    if (text === undefined) {
      this.drawTarget(highlight);
    } else if (isLit) {
      this.highlight(highlight, Array.from(text).slice(0, this.tiles.columns), role);
    } else {
      const under = this.port.shows(highlight)
        ? surfaceOf(this.view.tileAt(highlight).ground)
        : "floor";
      const style = this.tiles.mapStyles.prominent(role, under);
      // A number is shown whole, even if it is wider than a tile.
      const glyphs = /\d/.test(text) ? text : text.slice(0, this.tiles.columns);
      this.drawAt(
        highlight,
        Array.from(glyphs, (glyph) => [glyph, style]),
      );
    }
  }

  private drawSprite(sprite: MovingActor): void {
    const { view, tiles } = this;
    const x = Math.max(0, Math.min(Math.round(sprite.x), view.width - 1));
    const under = view.tileAt({ x, y: Math.max(0, Math.min(sprite.y, view.height - 1)) });
    this.drawAt(sprite, tiles.cellsOf(withOccupant(under, sprite.thing)));
  }

  private highlight(place: Point, texts: readonly string[], role: Role, figure?: TextFigure): void {
    const style = this.tiles.mapStyles.highlighted(role);
    this.drawAt(
      place,
      texts.map((text, column) => [text, style, column === 0 ? figure : undefined]),
    );
  }

  /**
   * Draws cells at any place. A place above the map is drawn on the sky, or in the pane's first row
   * if there is no sky.
   */
  private drawAt(place: Point, cells: readonly Cell[]): void {
    const { port } = this;
    const { x, y } = port.cellOf(place);
    const isAbove = place.y < 0 && port.origin.y === 0;
    this.drawOver({ x, y: isAbove ? Math.max(port.pane.y, y) : y }, cells);
  }

  private drawOver({ x, y }: Point, cells: readonly Cell[]): void {
    const { grid } = this;
    const { pane, tile } = this.port;
    const width = tile.width - this.tiles.columns + cells.length;
    const room = { width: pane.width - width + 1, height: pane.height - tile.height + 1 };
    if (!contains(room, x - pane.x, y - pane.y)) return;
    for (let down = 0; down < tile.height; down++) {
      grid.clearWideCharacterAt(x, y + down);
      grid.clearWideCharacterAt(x + width, y + down);
    }
    this.put(x, y, cells);
  }

  private redraw(spot: DrawnTile): void {
    const { x, y } = this.port.cellOf(spot);
    this.put(x, y, this.tiles.warnedCellsOf(spot), spot.top === spot.ground ? spot : undefined);
  }

  /** Writes a tile's cells. If tiles are enlarged, the space around the cells is filled too. */
  private put(x: number, y: number, cells: readonly Cell[], bare?: BareTile): void {
    const { grid } = this;
    const { width, height } = this.port.tile;
    const spare = width - this.tiles.columns;
    const [first, sign] = cells;
    if (spare > 0 && first?.[2] && sign) {
      const [glyph, style, figure] = first;
      grownTo(figure, width - 1, height).forEach((row, down) => {
        Array.from(row).forEach((part, right) => {
          grid.set(x + right, y + down, part === "@" ? glyph : part, style);
        });
        // A digit is written once, or it would read as two numbers.
        const isShown = down === 0 || !/\d/.test(sign[0]);
        const text = sign[2]?.[Math.min(down, 1)] ?? (isShown ? sign[0] : " ");
        grid.set(x + row.length, y + down, text, sign[1]);
      });
      return;
    }
    if (spare > 0) {
      const isMass = bare && !bare.isWalkable && coversAreas(bare.ground);
      const mass = isMass ? this.tiles.bareCellsOf(bare) : undefined;
      const [, style = ""] = cells[0] ?? [];
      for (let cell = 0; cell < width * height; cell++) {
        const [glyph = " "] = mass?.[0][cell % this.tiles.columns] ?? [];
        grid.set(x + (cell % width), y + Math.floor(cell / width), glyph, style);
      }
      if (mass?.includes(cells)) return;
    }
    let column = x + (spare >> 1);
    for (const cell of cells) grid.set(column++, y + (height >> 1), cell[0], cell[1]);
  }
}

/** Copies a tile with another thing in its actor's place, or with nobody there. */
function withOccupant(tile: TileView, thing?: Visible): DrawnTile {
  const { x, y, ground, items, isMarked, isWalkable } = tile;
  const top = thing ?? items.at(-1) ?? ground;
  return { x, y, ground, items, top, actor: undefined, isMarked, isWalkable };
}

/**
 * Labels a tile with the key that chooses it: "g6" on a Goomba, "6" on bare ground, "6!" if it
 * hurts.
 */
function withKey({ top }: TileView, key: string, hurts: boolean): string[] {
  if (hurts) return [key, SIGNS.hurt];
  return top.appearance.isPlain ? [key, " "] : [top.appearance.glyph, key];
}

/** Labels a tile with an overlay's sign: "g\" on a Goomba, "()" on bare ground, "6)" with a key. */
function withOverlay(
  { appearance }: Visible,
  key: string | undefined,
  overlay: NonNullable<Target["overlay"]>,
): string[] {
  // No character is left for a blocked blow, so it is the sign of harm in a bracket.
  const sign = overlay === "blocked" ? SIGNS.hurt : SIGNS[overlay];
  return [key ?? (appearance.isPlain ? OPENINGS.corners : appearance.glyph), sign];
}
