import { samePoint, type Point } from "../../../../engine/geometry";
import type { View } from "../../../../playthrough/view";
import type { Scenery } from "../../../colour/scenery";
import type { Role } from "../../../colour/themes";
import { foesOf, isResting, type Foe } from "../../../wording/sights/intents";
import type { Legend } from "./legend";
import { HEADINGS, SIGNS } from "./signs";
import { isExpanse, surfaceOf } from "./terrain";
import { surfaceUnder, Tiles, type BareSpot, type Cell, type Spot } from "./tiles";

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
    scenery: Scenery,
    private readonly legend: Legend,
    view: View,
    hurting: readonly Point[],
  ) {
    super(scenery, hurting);
    this.foes = new Map(foesOf(view).map((foe) => [foe.actor.id, foe]));
  }

  /** On plain ground the sign replaces the ground's glyph. */
  override warnedCellsOf(spot: Spot): readonly Cell[] {
    const { ground, top } = spot;
    const surface = surfaceUnder(spot);
    const hurts = this.hurts(spot);
    if (top !== ground || (surface !== "mark" && !hurts)) return this.cellsOf(spot);
    const { scenery } = this;
    const { glyph, tone, isPlain } = ground.appearance;
    const isMarked = surface === "mark";
    const style = isMarked ? scenery.ground(surface, "faint") : scenery.ground(surface, tone);
    const warning: Cell = [
      SIGNS.hurt,
      scenery.thing("danger", isPlain && !isMarked ? "floor" : surface),
    ];
    const mark: Cell = [SIGNS.marked, style];
    if (!isPlain) return [[glyph, style], hurts ? warning : mark];
    return isMarked ? [mark, hurts ? warning : [" ", style]] : [warning, [" ", style]];
  }

  /** Walls and pits fill both columns. A single block fills one, so that it does not look like two. */
  protected override bare({ ground, isWalkable }: BareSpot, hasFleck: boolean): Cell[] {
    const { glyph, tone, isPlain } = ground.appearance;
    const { legend } = this;
    const style = this.groundStyle(ground, hasFleck);
    if (!isWalkable && isExpanse(ground))
      return Array.from(legend.masonryOf(ground) ?? glyph + glyph, (half) => [half, style]);
    const surface = surfaceOf(ground);
    const block = isWalkable ? style : this.scenery.obstacle(style, tone, surface);
    const fleck = hasFleck && isPlain && surface === "floor" ? legend.texture?.fleck : undefined;
    return [
      [glyph, block],
      [fleck ?? " ", block],
    ];
  }

  protected override occupied(spot: Spot): Cell[] {
    const { scenery } = this;
    const { glyph, tone } = spot.top.appearance;
    const surface = surfaceUnder(spot);
    const foe = this.foeOn(spot);
    const state = foe && signOf(foe);
    const own =
      state?.[1] === "faint" ? scenery.aside(tone, surface) : scenery.thing(tone, surface);
    if (this.hurts(spot)) {
      const alarm = tone === "hero" ? scenery.lit("danger") : scenery.thing("danger", surface);
      return [
        [glyph, own],
        [SIGNS.hurt, alarm],
      ];
    }
    const [sign, role] = state ?? underlay(spot, this.legend);
    // Mario's two columns share one style, so that he stands out. So does a space, which saves an
    // escape code.
    const isOnePiece = tone === "hero" || sign === " ";
    return [
      [glyph, own],
      [sign, isOnePiece ? own : scenery.aside(role, surface)],
    ];
  }

  protected foeOn({ actor }: Spot): Foe | undefined {
    return actor && this.foes.get(actor.id);
  }

  protected hurts(spot: Point): boolean {
    return this.hurting.some((point) => samePoint(point, spot));
  }
}

/** Gives a sign for what the top of a tile hides: a mark, an item, or ground that is not plain. */
function underlay(spot: Spot, legend: Legend): Sign {
  const { ground, actor, items, isWalkable } = spot;
  if (surfaceUnder(spot) === "mark") return [SIGNS.marked, "faint"];
  const item = actor && isWalkable ? items.at(-1) : undefined;
  const under = item ?? ground;
  const { glyph, tone, isPlain } = under.appearance;
  return isPlain ? [" ", "text"] : [legend.masonryOf(under)?.charAt(1) ?? glyph, tone];
}
