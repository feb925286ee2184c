import { samePoint, type Point } from "../../../../engine/geometry";
import type { View } from "../../../../playthrough/view";
import type { MapStyles } from "../../../colour/map-styles";
import type { Role } from "../../../colour/themes";
import { foesOf, isResting, type Foe } from "../../../wording/descriptions/intents";
import type { MapGlyphs } from "./map-glyphs";
import { HEADINGS, SIGNS } from "./signs";
import { coversAreas, surfaceOf } from "./terrain";
import { surfaceUnder, Tiles, type BareTile, type Cell, type DrawnTile } from "./tiles";

type Sign = readonly [glyph: string, role: Role];

/** Gives the sign that shows an enemy's state beside it, if it has one. */
function signOf(foe: Foe): Sign | undefined {
  const { heading, timer } = foe.actor;
  if (heading) return [HEADINGS[heading], "enemy"];
  if (foe.intent === "sleep") return [SIGNS.asleep, "faint"];
  if (isResting(foe)) return [SIGNS.resting, "faint"];
  return timer > 0 ? [timer > 9 ? "+" : String(timer), "treasure"] : undefined;
}

/** Draws each tile in two columns. The second holds a sign of what the next turn brings. */
export class WideTiles extends Tiles {
  override readonly columns = 2;
  private readonly foes: ReadonlyMap<number, Foe>;

  constructor(
    mapStyles: MapStyles,
    private readonly glyphs: MapGlyphs,
    view: View,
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
    const { mapStyles } = this;
    const { glyph, tone, isPlain } = ground.appearance;
    const isMarked = surface === "mark";
    const style = isMarked ? mapStyles.ground(surface, "faint") : mapStyles.ground(surface, tone);
    const warning: Cell = [
      SIGNS.hurt,
      mapStyles.prominent("danger", isPlain && !isMarked ? "floor" : surface),
    ];
    const mark: Cell = [SIGNS.marked, style];
    if (!isPlain) return [[glyph, style], hurts ? warning : mark];
    return isMarked ? [mark, hurts ? warning : [" ", style]] : [warning, [" ", style]];
  }

  /** Walls and pits fill both columns. A single block fills one, so that it does not look like two. */
  protected override bare({ ground, isWalkable }: BareTile, hasFleck: boolean): Cell[] {
    const { glyph, tone, isPlain } = ground.appearance;
    const { glyphs } = this;
    const style = this.groundStyle(ground, hasFleck);
    if (!isWalkable && coversAreas(ground))
      return Array.from(glyphs.wallGlyphsOf(ground) ?? glyph + glyph, (half) => [half, style]);
    const surface = surfaceOf(ground);
    const block = isWalkable ? style : this.mapStyles.obstacle(style, tone, surface);
    const fleck = hasFleck && isPlain && surface === "floor" ? glyphs.texture?.fleck : undefined;
    return [
      [glyph, block],
      [fleck ?? " ", block],
    ];
  }

  protected override occupied(spot: DrawnTile): Cell[] {
    const { mapStyles } = this;
    const { glyph, tone } = spot.top.appearance;
    const surface = surfaceUnder(spot);
    const foe = this.foeOn(spot);
    const state = foe && signOf(foe);
    const own =
      state?.[1] === "faint"
        ? mapStyles.subdued(tone, surface)
        : mapStyles.prominent(tone, surface);
    if (this.hurts(spot)) {
      const alarm =
        tone === "hero" ? mapStyles.highlighted("danger") : mapStyles.prominent("danger", surface);
      return [
        [glyph, own],
        [SIGNS.hurt, alarm],
      ];
    }
    const [sign, role] = state ?? underlay(spot, this.glyphs);
    // Mario's two columns share one style, so that he stands out. So does a space, which saves an
    // escape code.
    const isOnePiece = tone === "hero" || sign === " ";
    return [
      [glyph, own],
      [sign, isOnePiece ? own : mapStyles.subdued(role, surface)],
    ];
  }

  protected foeOn({ actor }: DrawnTile): Foe | undefined {
    return actor && this.foes.get(actor.id);
  }

  protected hurts(spot: Point): boolean {
    return this.hurting.some((point) => samePoint(point, spot));
  }
}

/** Gives a sign for what the top of a tile hides: a mark, an item, or ground that is not plain. */
function underlay(spot: DrawnTile, glyphs: MapGlyphs): Sign {
  const { ground, actor, items, isWalkable } = spot;
  if (surfaceUnder(spot) === "mark") return [SIGNS.marked, "faint"];
  const item = actor && isWalkable ? items.at(-1) : undefined;
  const under = item ?? ground;
  const { glyph, tone, isPlain } = under.appearance;
  return isPlain ? [" ", "text"] : [glyphs.wallGlyphsOf(under)?.charAt(1) ?? glyph, tone];
}
