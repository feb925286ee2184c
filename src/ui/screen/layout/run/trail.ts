import type { Size } from "../../../../engine/geometry";
import type { Level, Region } from "../../../../game/content/plan";
import { shorten, widthOf } from "../../../../support/cells";
import type { Role } from "../../../colour/themes";
import { placeNamed } from "../map/place";
import { drawSkyline } from "../map/skyline";
import type { Canvas } from "../canvas";
import { stateOfStop } from "../../../wording/quest/road";
import { STOP_SIGNS } from "../quest/banner";

const SHOP: Stop = ["S", "friend"];
export const TRAIL_LEGEND = `${STOP_SIGNS.done[0]} done  ${STOP_SIGNS.ahead[0]} level  ${STOP_SIGNS.boss[0]} boss  ${SHOP[0]} Toad's house`;

/** A world's card is this wide, including the column between two cards in which the road forks. */
const CARD = { narrowest: 10, widest: 24 };
const SKY = { lowest: 2, highest: 5 };

type Stop = readonly [glyph: string, role: Role];

/** Draws a run's worlds from left to right, each as a small picture with its road and its name. */
export class Trail {
  readonly height: number;
  private readonly hasForks: boolean;
  private readonly cardWidth: number;
  /** The number of rows in a card above its road. */
  private readonly sky: number;

  constructor(
    private readonly level: Level,
    private readonly hero: string,
    private readonly room: Size,
  ) {
    const share = Math.floor(room.width / level.trail.length);
    this.cardWidth = Math.max(CARD.narrowest, Math.min(CARD.widest, share));
    this.sky = Math.max(SKY.lowest, Math.min(SKY.highest, Math.floor(room.height / 2) - 3));
    this.hasForks = level.trail.some((worlds) => worlds.length > 1);
    this.height = this.hasForks ? 2 * (this.sky + 2) + 1 : this.sky + 2;
  }

  draw(canvas: Canvas, top: number): void {
    const { level, cardWidth, room, sky } = this;
    const reached = level.trail.findLastIndex((worlds) => worlds.some((one) => one.isEntered));
    const stages = around([...level.trail.entries()], reached, Math.floor(room.width / cardWidth));
    const left = Math.floor((room.width - stages.length * cardWidth) / 2);
    const drop = this.hasForks ? Math.ceil((sky + 2) / 2) : 0;
    const roadsOf = (worlds: readonly Region[]): number[] =>
      (worlds.length > 1 ? [0, 2 * drop] : [drop]).map((down) => top + down + sky);

    stages.forEach(([stage, worlds], index) => {
      const x = left + index * cardWidth;
      const roads = roadsOf(worlds);
      const isDecided = worlds.some(({ isEntered }) => isEntered);
      worlds.forEach((world, branch) => {
        const y = roads[branch] ?? top;
        if (isDecided && !world.isEntered) this.drawPassedBy(canvas, world, x + 1, y);
        else this.drawWorld(canvas, world, stage, x + 1, y);
      });
      const earlier = stages[index - 1];
      if (earlier) drawJunction(canvas, x, [...roadsOf(earlier[1]), ...roads]);
    });
  }

  private drawWorld(canvas: Canvas, world: Region, stage: number, x: number, y: number): void {
    const width = this.cardWidth - 1;
    const place = placeNamed(world.id, stage);
    const mapStyles = canvas.palette.mapStylesFor(place);
    const pane = { x, y: y - this.sky, width, height: this.sky + 1 };
    drawSkyline(canvas.grid, pane, { y, height: 1 }, place, mapStyles);
    canvas.grid.write(x, y, "-".repeat(width), mapStyles.ground("floor", "faint"));
    const all = this.stopsIn(world);
    const here = all.findIndex(([, role]) => role === "hero");
    const stops = around(all, here, Math.floor(width / 2));
    stops.forEach(([glyph, role], index) => {
      const across = Math.floor(((index + 0.5) * width) / stops.length);
      canvas.grid.set(x + across, y, glyph, mapStyles.prominent(role, "floor"));
    });
    this.drawName(canvas, world, x, y, here >= 0 ? "key" : "text");
  }

  private drawPassedBy(canvas: Canvas, world: Region, x: number, y: number): void {
    canvas.text(x, y, " .".repeat(this.cardWidth).slice(0, this.cardWidth - 1), "faint");
    this.drawName(canvas, world, x, y, "faint");
  }

  private drawName(canvas: Canvas, { name }: Region, x: number, road: number, role: Role): void {
    const width = this.cardWidth - 1;
    const fitting = shorten(name, width);
    canvas.text(x + Math.floor((width - widthOf(fitting)) / 2), road + 1, fitting, role);
  }

  private stopsIn({ levels, hasShop }: Region): Stop[] {
    // Toad's house has the number of the level before it, so it counts as half a level on.
    // In a quest it is a stop of its own.
    const { level } = this;
    const now = level.number + (level.world === "shop" && !level.quest ? 0.5 : 0);
    const stop = (number: number, ahead: Stop): Stop =>
      number === now ? [this.hero, "hero"] : number < now ? STOP_SIGNS.done : ahead;
    const last = levels.at(-1)?.number ?? 0;
    return [
      ...levels.map(({ number, isBoss }) =>
        stateOfStop({ number, isBoss }, level) === "failed"
          ? STOP_SIGNS.failed
          : stop(number, isBoss ? STOP_SIGNS.boss : STOP_SIGNS.ahead),
      ),
      ...(hasShop ? [stop(last + 0.5, SHOP)] : []),
    ];
  }
}

/** Takes at most `most` items of a list, with the one at `index` as near to the middle as possible. */
function around<T>(list: readonly T[], index: number, most: number): T[] {
  const first = Math.max(0, Math.min(index - Math.floor(most / 2), list.length - most));
  return list.slice(first, first + most);
}

function drawJunction(canvas: Canvas, x: number, roads: readonly number[]): void {
  const [first, last] = [Math.min(...roads), Math.max(...roads)];
  for (let y = first; y <= last; y++)
    canvas.text(x, y, first === last ? "-" : roads.includes(y) ? "+" : "|", "faint");
}
