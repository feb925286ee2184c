import { costField } from "../../../engine/cost-field";
import { areInLine, STEPS, stepsBetween, type Point } from "../../../engine/geometry";
import type { ActorKind } from "../../../game/content/kind";
import type { TileContents } from "../../../game/content/plan";
import { DIRT } from "../../../game/grounds/dirt";
import type { Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import { isTrait } from "../../../game/traits";
import type { GameGround } from "../../../game/types";
import { rowsOf, findTiles } from "../../levels/rows";
import { isUsedBy, propOf } from "./props";
import type { Quest } from "../file/quest-file";
import type { Piece } from "../file/room-tables";

/** In a piece's map, this glyph is a tile of dirt around which a group may gather. */
export const POST = "!";
/** No enemy of a group starts nearer than this to Mario, or to someone in his care. */
const SAFE_DISTANCE = 3;

/** One enemy of a room. It has a tile if the layout draws it, and else the number of its group. */
export interface CastMember {
  readonly kind: ActorKind;
  trait?: string | undefined;
  readonly tile?: Point;
  readonly squad?: number;
  readonly wave?: number | undefined;
  /** What it breeds, if it is a nest. */
  breeds?: ActorKind | undefined;
}

/** A piece as it is under one goal, before any group has come into it. */
export class Layout {
  readonly rows: readonly (readonly string[])[];
  /** A layout without posts is drawn whole, and takes no group. */
  readonly posts: readonly Point[];
  readonly enemies: readonly CastMember[];
  readonly start: Point;
  /** The steps of Mario's walk to a tile, without a leap. */
  readonly stepsTo: (tile: Point) => number;
  /** Whether there is a pit or lava that Mario can walk to and shove an enemy into. */
  readonly hasPit: boolean;
  private cachedSafeTiles: readonly Point[] | undefined;

  constructor(
    readonly piece: Piece,
    readonly goal: Objective["name"],
    readonly quest: Quest,
  ) {
    const drawn = rowsOf(piece.map);
    const isShown = (glyph: string): boolean => {
      const prop = propOf(glyph, quest);
      return prop ? isUsedBy(prop, goal) : glyph !== POST;
    };
    this.rows = drawn.map((row) => row.map((glyph) => (isShown(glyph) ? glyph : DIRT.glyph)));
    this.posts = findTiles(drawn, (glyph) => glyph === POST);
    this.enemies = this.tilesWith(Status.Hostile).flatMap((tile) => {
      const { actor: kind, effects, wave, breeds = "" } = this.contentsAt(tile) ?? {};
      const trait = effects?.find(isTrait)?.name;
      return kind ? { kind, trait, wave, breeds: quest.content.actors.find(breeds), tile } : [];
    });
    this.start = this.tilesWith(Status.Hero)[0] ?? { x: 0, y: 0 };
    this.stepsTo = this.walksFrom(this.start);
    this.hasPit = this.tilesWith(Status.Bottomless).some((tile) => this.canShoveInto(tile));
  }

  /** The tiles whose ground, actor or item has a capability. */
  tilesWith(capability: Status): Point[] {
    return findTiles(this.rows, (glyph) => {
      const { terrain, contents } = this.quest.meanings.get(glyph) ?? {};
      const kinds = [contents?.ground, contents?.actor, ...(contents?.items ?? [])];
      const things = [terrain, ...kinds.map((kind) => kind?.prototype)];
      return things.some((thing) => thing?.hasCapability(capability));
    });
  }

  /** The empty tiles on which a group's enemy may start. From there nothing hurts in the first turn. */
  get safeTiles(): readonly Point[] {
    return (this.cachedSafeTiles ??= this.findSafeTiles());
  }

  walksFrom(tile: Point, mayLeap = false): (to: Point) => number {
    const size = { width: this.rows[0]?.length ?? 0, height: this.rows.length };
    return costField(
      size,
      [{ ...tile, cost: 0 }],
      (x, y) => (this.isOpen({ x, y }) ? 1 : Infinity),
      (x, y) => mayLeap && !this.groundAt({ x, y })?.hasCapability(Status.BlocksLeaps),
    );
  }

  private findSafeTiles(): Point[] {
    const wards = [Status.Captive, Status.Trader].flatMap((sort) => this.tilesWith(sort));
    const isFar = (tile: Point): boolean =>
      [this.start, ...wards].every((friend) => stepsBetween(tile, friend) >= SAFE_DISTANCE);
    return findTiles(this.rows, () => true)
      .filter((tile) => this.isFirm(tile) && !this.contentsAt(tile))
      .filter((tile) => isFar(tile) && !areInLine(tile, this.start));
  }

  private canShoveInto(pit: Point): boolean {
    const isFirmAt = (step: Point, length: number): boolean =>
      this.isFirm({ x: pit.x + length * step.x, y: pit.y + length * step.y });
    if (this.groundAt(pit)?.hasCapability(Status.Temporary)) return false;
    return STEPS.some((step) => isFirmAt(step, 1) && isFirmAt(step, 2));
  }

  private isFirm(tile: Point): boolean {
    return this.groundAt(tile)?.appearance.isPlain === true && this.stepsTo(tile) < Infinity;
  }

  private isOpen(tile: Point): boolean {
    const isFixed = this.contentsAt(tile)?.actor?.prototype.hasCapability(Status.Armoured);
    return !isFixed && !!this.groundAt(tile)?.canActorEnter(this.quest.content.hero.prototype);
  }

  private contentsAt({ x, y }: Point): TileContents | undefined {
    return this.quest.meanings.get(this.rows[y]?.[x] ?? "")?.contents;
  }

  private groundAt({ x, y }: Point): GameGround | undefined {
    const meaning = this.quest.meanings.get(this.rows[y]?.[x] ?? "");
    return meaning?.contents?.ground?.prototype ?? meaning?.terrain;
  }
}

const KNOWN = new WeakMap<Piece, Map<string, Layout>>();

/** Every offer looks at all the layouts, so each is worked out once. */
export function layoutOf(piece: Piece, goal: Objective["name"], quest: Quest): Layout {
  const known = KNOWN.get(piece) ?? new Map<string, Layout>();
  const layout = known.get(goal) ?? new Layout(piece, goal, quest);
  KNOWN.set(piece, known.set(goal, layout));
  return layout;
}
