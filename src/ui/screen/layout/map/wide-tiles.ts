import { samePoint, type Point } from "../../../../engine/geometry";
import { Status } from "../../../../game/status";
import type { Visible } from "../../../../playthrough/tile-view";
import type { View } from "../../../../playthrough/view";
import type { MapStyles } from "../../../colour/map-styles";
import { roleOf } from "../../../colour/themes";
import { isExtra } from "../../../wording/descriptions/goals";
import { foesOf, isIdle, isResting, type Foe } from "../../../wording/descriptions/intents";
import {
  beltOf,
  extraFigure,
  FIGURES,
  figureOf,
  shieldedFigure,
  type TextFigure,
} from "../../art/figures";
import type { MapGlyphs } from "./map-glyphs";
import { HEADINGS, OPENINGS, protectionSignOf, RED_COIN_SIGN, SIGNS } from "./signs";
import { coversAreas, surfaceOf } from "./terrain";
import { surfaceUnder, Tiles, type BareTile, type Cell, type DrawnTile } from "./tiles";

/** Gives the sign that shows an enemy's state beside it, if it has one. */
function signOf(foe: Foe): string | undefined {
  const { heading, timer } = foe.actor;
  if (heading) return HEADINGS[heading];
  if (foe.intent === "sleep") return SIGNS.asleep;
  if (isResting(foe)) return SIGNS.resting;
  // A longer time does not fit in a column, and is left to the side panel.
  return timer > 0 && timer <= 9 ? String(timer) : undefined;
}

/** Draws each tile in two columns. The second holds a sign of what the next turn brings. */
export class WideTiles extends Tiles {
  override readonly columns = 2;
  private readonly foes: ReadonlyMap<number, Foe>;

  constructor(
    mapStyles: MapStyles,
    private readonly glyphs: MapGlyphs,
    private readonly view: View,
    hurting: readonly Point[],
  ) {
    super(mapStyles, hurting);
    this.foes = new Map(foesOf(view).map((foe) => [foe.actor.id, foe]));
  }

  /** On plain ground the sign replaces the ground's glyph. */
  override warnedCellsOf(spot: DrawnTile): readonly Cell[] {
    const { ground, top } = spot;
    const surface = surfaceUnder(spot);
    const hurts = this.hurts(spot);
    if (top !== ground || (surface !== "mark" && !hurts)) return this.cellsOf(spot);
    const { glyph, isPlain } = ground.appearance;
    const style = hurts ? this.mapStyles.plate("warning") : this.markStyle;
    const sign = hurts ? SIGNS.hurt : SIGNS.marked;
    if (isPlain && surface !== "mark")
      return [
        [sign, style, FIGURES.solid],
        [" ", style],
      ];
    const first: Cell = isPlain
      ? [OPENINGS.marked, style, FIGURES.edge]
      : [glyph, style, beltOf(ground)?.figure ?? FIGURES.solid];
    return [first, [sign, style]];
  }

  /** Walls and pits fill both columns. A single block fills one, so that it does not look like two. */
  protected override bare({ ground, isWalkable }: BareTile, hasFleck: boolean): Cell[] {
    const { glyph, tone, isPlain } = ground.appearance;
    const style = this.groundStyle(ground, hasFleck);
    const isArea = coversAreas(ground);
    if (!isWalkable && isArea)
      return Array.from(this.glyphs.wallGlyphsOf(ground) ?? glyph + glyph, (half) => [half, style]);
    const block = isWalkable ? style : this.mapStyles.obstacle(style, tone, surfaceOf(ground));
    const figure = beltOf(ground)?.figure ?? (isArea ? FIGURES.sparse : FIGURES.solid);
    return [
      [glyph, block, isPlain ? undefined : figure],
      [" ", block],
    ];
  }

  protected override occupied(spot: DrawnTile): Cell[] {
    const style = this.styleOf(spot);
    const sign = this.withProtection(this.signCell(spot, style), spot, style);
    return [[spot.top.appearance.glyph, style, this.figureOn(spot)], sign];
  }

  private figureOn({ top, actor }: DrawnTile): TextFigure {
    const figure = figureOf(top);
    if (actor?.isShielded) return shieldedFigure(figure);
    return actor?.isBred && isExtra(actor, this.view) ? extraFigure(figure) : figure;
  }

  /**
   * A shield or a trait takes the second column, unless harm, a mark or a timer needs it. A large tile
   * shows the trait in its figure, and has room for the shield under any other sign.
   */
  private withProtection(usual: Cell, spot: DrawnTile, style: string): Cell {
    const { actor } = spot;
    const own = actor && protectionSignOf(actor);
    if (!own) return usual;
    const [sign] = usual;
    const below = actor.isShielded ? SIGNS.shielded : " ";
    const large = [sign === " " ? below : sign, below] as const;
    const isUrgent = this.hurts(spot) || spot.isMarked || /\d/.test(sign);
    return isUrgent ? [sign, usual[1], large] : [own, style, large];
  }

  /** A block that was filled with gold would be taken for an enemy, so only its glyph is gold. */
  protected override groundStyle(ground: Visible, hasFleck: boolean): string {
    if (surfaceOf(ground) !== "treasure") return super.groundStyle(ground, hasFleck);
    return this.mapStyles.landmark("treasure", "wood");
  }

  /** Mario and his enemies fill their tiles with colour, and nothing else that moves does. */
  private styleOf(spot: DrawnTile): string {
    const { mapStyles } = this;
    const { appearance } = spot.top;
    if (appearance.tone === "hero") return mapStyles.plate("hero");
    if (!spot.top.hasCapability(Status.Hostile))
      return mapStyles.prominent(roleOf(appearance), surfaceUnder(spot));
    const foe = this.foeOn(spot);
    return mapStyles.enemyPlate(roleOf(appearance), foe !== undefined && isIdle(foe));
  }

  /** The second column shows the first that applies of: harm, a state, a mark, and what lies under. */
  private signCell(spot: DrawnTile, style: string): Cell {
    // Mario's two columns always share one style, so that he stands out even among warnings.
    const isHero = spot.top.appearance.tone === "hero";
    if (this.hurts(spot)) return [SIGNS.hurt, isHero ? style : this.mapStyles.plate("warning")];
    const isMarked = surfaceUnder(spot) === "mark";
    const foe = this.foeOn(spot);
    const state = foe && signOf(foe);
    if (isMarked) return [state ?? SIGNS.marked, isHero ? style : this.markStyle];
    if (state) return [state, style];
    // A large tile says "RED" in its figure.
    if (spot.top.hasCapability(Status.RedCoin)) return [RED_COIN_SIGN, style, [" ", " "]];
    const { ground, actor, items, isWalkable } = spot;
    const item = actor && isWalkable ? items.at(-1) : undefined;
    const { glyph, tone, isPlain } = (item ?? ground).appearance;
    if (isPlain) return [" ", style];
    const arrow = item ? undefined : beltOf(ground)?.arrow;
    const under = isHero ? style : this.mapStyles.subdued(tone, surfaceOf(ground));
    return arrow ? [glyph, under, [arrow, arrow]] : [glyph, under];
  }

  private get markStyle(): string {
    return this.mapStyles.ground("mark", "faint");
  }

  protected foeOn({ actor }: DrawnTile): Foe | undefined {
    return actor && this.foes.get(actor.id);
  }

  protected hurts(spot: Point): boolean {
    return this.hurting.some((point) => samePoint(point, spot));
  }
}
