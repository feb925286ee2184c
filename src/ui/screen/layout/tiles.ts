import { samePoint, type Point } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { TileView } from "../../../playthrough/tile-view";
import type { View } from "../../../playthrough/view";
import { lookOf, type Look } from "../../colour/palette";
import type { Role } from "../../colour/themes";
import { hurtingTiles } from "../../wording/harm";
import { foesOf, type Foe } from "../../wording/intents";
import { HEADINGS, SIGNS } from "../../wording/signs";
import type { Scene } from "../scene";

type Cell = readonly [glyph: string, look: Look];

/** How a map's tiles become cells. */
export interface Tiles {
  readonly columns: number;
  cellsOf(tile: TileView): readonly Cell[];
}

const NARROW: Tiles = {
  columns: 1,
  cellsOf: (tile) => [[tile.top.appearance.glyph, lookOf(tile)]],
};

/** Where there are no dice the next turn is known, and a second column tells of it. */
export const tilesFor = ({ game, aimed }: Scene): Tiles =>
  // The warnings of steps would only distract from the tiles that are being aimed at.
  game.content.edition.hasDice
    ? NARROW
    : new WideTiles(game.view(), aimed ? [] : hurtingTiles(game));

/** What a foe's state puts beside it, if anything. */
function signOf({ actor: { heading, timer }, intent }: Foe): [string, Role] | undefined {
  if (heading) return [HEADINGS[heading], "enemy"];
  if (intent === "sleep") return [SIGNS.asleep, "faint"];
  if (intent === "rest" || intent === "reload") return [SIGNS.resting, "faint"];
  return timer > 0 ? [timer > 9 ? "+" : String(timer), "treasure"] : undefined;
}

class WideTiles implements Tiles {
  readonly columns = 2;
  private readonly foes: ReadonlyMap<number, Foe>;

  constructor(
    view: View,
    private readonly hurting: readonly Point[],
  ) {
    this.foes = new Map(foesOf(view).map((foe) => [foe.actor.id, foe]));
  }

  cellsOf(tile: TileView): readonly Cell[] {
    const hurts = this.hurting.some((point) => samePoint(point, tile));
    return tile.top === tile.ground ? this.bare(tile, hurts) : this.occupied(tile, hurts);
  }

  /** Ground that cannot be walked on fills both columns. Plain ground gives its place to a sign. */
  private bare(tile: TileView, hurts: boolean): Cell[] {
    const { ground } = tile;
    const { glyph, tone, isPlain } = ground.appearance;
    const look = lookOf(tile);
    const warning: Cell = [SIGNS.hurt, { ...look, role: "danger" }];
    if (look.over === "danger") {
      const mark: Cell = [SIGNS.marked, { ...look, role: "faint" }];
      if (isPlain) return [mark, hurts ? warning : [" ", mark[1]]];
      return [[glyph, look], hurts ? warning : mark];
    }
    const gap: Cell = [" ", { role: "text" }];
    if (hurts) return isPlain ? [warning, gap] : [[glyph, look], warning];
    if (tile.isWalkable) return [[glyph, look], gap];
    const block: Cell = [
      glyph,
      ground.hasCapability(Status.Solid) ? { role: tone, over: "itself" } : look,
    ];
    return [block, block];
  }

  private occupied(tile: TileView, hurts: boolean): Cell[] {
    const { top, actor } = tile;
    const foe = actor && this.foes.get(actor.id);
    const state = foe && signOf(foe);
    const own = lookOf(tile);
    const look: Look = state?.[1] === "faint" ? { ...own, role: "faint" } : own;
    const [sign, role] = hurts
      ? ([SIGNS.hurt, "danger"] as const)
      : (state ?? underlay(tile, look));
    // Mario is one block, whatever his second half says.
    const isHero = look.role === "hero";
    const beside: Look = isHero ? (hurts ? { role, isInverse: true } : look) : { ...look, role };
    return [
      [top.appearance.glyph, look],
      [sign, beside],
    ];
  }
}

/** What the top of a tile hides: a mark, ground that matters, or an item. */
function underlay({ ground, actor, items, isWalkable }: TileView, { over }: Look): [string, Role] {
  if (over === "danger") return [SIGNS.marked, "faint"];
  const item = actor && isWalkable ? items.at(-1) : undefined;
  const { glyph, tone, isPlain } = (item ?? ground).appearance;
  return isPlain ? [" ", "text"] : [glyph, tone];
}
