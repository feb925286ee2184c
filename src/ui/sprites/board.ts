import type { Point } from "../../engine/geometry";
import type { Content } from "../../game/content/content";
import { isActorKind, isItemKind, type Kind } from "../../game/content/kind";
import type { Pose } from "../../game/pose";
import { ActorView } from "../../playthrough/actor-view";
import type { Visible } from "../../playthrough/tile-view";
import type { View } from "../../playthrough/view";
import type { Place } from "../colour/places";
import { foeAt, isResting } from "../wording/descriptions/intents";
import { edgesOf, patternAt } from "./terrain";
import type { Figure, Overlay, TilePicture } from "./tile";

/** Gives a kind's figure. A world file's own kind borrows its model's, unless it brings a sprite. */
export function figureOfKind(id: string, content: Content): Figure {
  const kind = content.findKind(id);
  if (!kind) return { kind: id };
  if (kind === content.hero) return { kind: content.player.name };
  const { definition, variant, prototype } = kind;
  const { glyph } = prototype.appearance;
  const { sprite, appearance: { tone } = {} } = variant;
  const isOwn = id !== definition.id || glyph !== definition.glyph || (tone ?? sprite);
  return isOwn ? { kind: definition.id, own: { glyph, tone, sprite } } : { kind: id };
}

const statesOf = ({ statuses, traits, isShielded }: ActorView): string[] => [
  ...statuses.map(({ effect }) => effect.name),
  ...traits,
  ...(isShielded ? ["shielded"] : []),
];

/** Describes the tiles of a view as pictures. */
export class Board {
  constructor(
    private readonly view: View,
    private readonly place: Place,
  ) {}

  /** Describes a tile as if nobody stood on it. */
  vacantAt(point: Point): TilePicture {
    const { x, y } = point;
    const tile = this.view.tileAt(point);
    const item = tile.items.at(-1);
    return {
      place: this.place,
      ground: this.figureOf(tile.ground, tile.groundPose),
      pattern: patternAt(x, y),
      edges: edgesOf(x, y, (column, row) => this.modelOfGroundAt(column, row)),
      item: item && this.figureOf(item, tile.itemPose),
      overlays: tile.isMarked ? ["marked"] : [],
      timer: tile.facts.turnsLeft,
    };
  }

  pictureAt(point: Point): TilePicture {
    const vacant = this.vacantAt(point);
    const { actor } = this.view.tileAt(point);
    if (!actor) return vacant;
    const picture = { ...vacant, actor: this.figureOf(actor) };
    const foe = foeAt(point, this.view);
    if (!foe) return picture;
    if (foe.intent === "sleep") return withOverlay(picture, "asleep");
    if (isResting(foe)) return withOverlay(picture, "resting");
    const awake = { ...picture, timer: actor.timer || vacant.timer, heading: actor.heading };
    return foe.intent === "open" || foe.intent === "rally" ? withOverlay(awake, "dazed") : awake;
  }

  figureOf(thing: Visible, pose: Pose = {}): Figure {
    const isActor = thing instanceof ActorView;
    const { state, facing = isActor ? thing.heading : undefined } = isActor ? thing.pose : pose;
    const statuses = isActor ? statesOf(thing) : [];
    const states = state ? [state, ...statuses] : statuses;
    return { ...figureOfKind(thing.kind, this.view.content), states, facing };
  }

  private modelOfGroundAt(x: number, y: number): string | undefined {
    const { view } = this;
    if (x < 0 || y < 0 || x >= view.width || y >= view.height) return undefined;
    const { kind } = view.bareGroundAt(x, y) ?? view.tileAt({ x, y }).ground;
    return view.content.findKind(kind)?.definition.id;
  }
}

export const withOverlay = (picture: TilePicture, overlay: Overlay): TilePicture => ({
  ...picture,
  overlays: [...(picture.overlays ?? []), overlay],
});

/** Puts a kind's figure in the layer of a tile that its sort belongs to. */
export function lookOfKind(kind: Kind, content: Content): Omit<TilePicture, "place"> {
  return { [sortOf(kind)]: figureOfKind(kind.id, content) };
}

export const sortOf = (kind: Kind): "actor" | "item" | "ground" =>
  isActorKind(kind) ? "actor" : isItemKind(kind) ? "item" : "ground";
