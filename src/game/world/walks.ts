import type { Point, Size } from "../../engine/geometry";
import { WalkField } from "../../engine/walk-field";
import type { GameActor } from "../kingdom";
import { Status } from "../status";
import type { Zone } from "./zone";

/** Past this many tiles in all, what was worked out is forgotten. */
const MOST_TILES = 2 ** 21;

/**
 * The walks to Mario in one zone, actors left aside. They depend on the ground alone, so a game and
 * all its copies share them: a search asks for the same few again and again.
 */
export class Walks {
  private readonly layouts = new Map<string, Layout>();
  private tiles = 0;

  /** For the zone as it is now, and for all who get about as this actor does. */
  layoutOf(zone: Zone, actor: GameActor): Layout {
    const changes = zone.alteredLocations().filter((tile) => tile.hasOwnGround);
    const key = gaitOf(actor) + changes.map(({ x, y, ground }) => `${x},${y}${ground.kind}`).join();
    if (this.tiles > MOST_TILES) {
      this.layouts.clear();
      this.tiles = 0;
    }
    const layout =
      this.layouts.get(key) ??
      new Layout(zone, actor, () => (this.tiles += zone.width * zone.height));
    this.layouts.set(key, layout);
    return layout;
  }
}

/** Grounds ask no more than this of an enemy before they let it in. */
export const gaitOf = (actor: GameActor): "fly" | "walk" =>
  actor.hasCapability(Status.Flying) ? "fly" : "walk";

export class Layout {
  private readonly size: Size;
  private readonly open: Uint8Array;
  private readonly fields = new Map<number, WalkField>();

  constructor(
    zone: Zone,
    actor: GameActor,
    private readonly onGrowth: () => void,
  ) {
    this.size = { width: zone.width, height: zone.height };
    this.open = new Uint8Array(zone.width * zone.height).map((_, index) =>
      Number(zone.groundAt(index)?.canActorEnter(actor)),
    );
    onGrowth();
  }

  toward(target: Point): WalkField {
    const { size, open, fields } = this;
    const index = target.y * size.width + target.x;
    let field = fields.get(index);
    if (!field) {
      if (fields.size * open.length > MOST_TILES) fields.clear();
      fields.set(index, (field = new WalkField(size, target, (tile) => open[tile] === 1)));
      this.onGrowth();
    }
    return field;
  }
}
