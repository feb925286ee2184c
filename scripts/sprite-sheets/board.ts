import type { ActorView } from "../../src/playthrough/actor-view";
import type { Playthrough } from "../../src/playthrough/playthrough";
import type { TileView } from "../../src/playthrough/tile-view";
import type { Place } from "../../src/ui/sprites/palette";
import { edgesOf, patternAt } from "../../src/ui/sprites/terrain";
import type { Figure, Heading, Overlay, TilePicture } from "../../src/ui/sprites/tile";
import { hurtingTiles } from "../../src/ui/wording/choices/harm";

const CONVEYORS: Readonly<Record<string, Heading>> = { "{": "w", A: "n", J: "s" };

function groundOf({ ground, facts, actor, isMarked }: TileView): Figure {
  const states = [
    ground.kind === "spikes" && isMarked && "up",
    ground.kind === "cloud" && actor !== undefined && "crumbling",
    ground.kind === "p-switch" && facts.turnsLeft !== undefined && "pressed",
    facts.fountain?.portions === 0 && "empty",
  ].filter((state) => state !== false);
  return { kind: ground.kind, states, facing: CONVEYORS[ground.appearance.glyph] };
}

function actorOf(actor: ActorView, hero: string): Figure {
  const { kind, intent, heading, statuses, appearance } = actor;
  const states = [
    ...statuses.map(({ effect }) => effect.name),
    (intent === "fuse" || intent === "explode") && "lit",
    appearance.tone === "earth" && "hiding",
    actor.quarry?.isOpen === true && "open",
  ].filter((state) => state !== false);
  return { kind: kind === "mario" ? hero : kind, states, facing: heading };
}

/** A game of built-in kinds as it stands, row by row. */
export function boardOf(game: Playthrough, place: Place): TilePicture[][] {
  const view = game.view();
  const { width, height } = view;
  const hurting = hurtingTiles(game);
  const kindAt = (x: number, y: number): string | undefined =>
    x >= 0 && y >= 0 && x < width && y < height ? view.tileAt({ x, y }).ground.kind : undefined;

  const pictureAt = (x: number, y: number): TilePicture => {
    const tile = view.tileAt({ x, y });
    const { actor } = tile;
    const item = tile.items.at(-1);
    const intent = actor?.kind === "mario" ? undefined : actor?.intent;
    const isResting = intent === "rest" || intent === "reload";
    const overlays: (Overlay | false)[] = [
      tile.isMarked && "marked",
      hurting.some((point) => point.x === x && point.y === y) && "hurts",
      intent === "sleep" && "asleep",
      (intent === "open" || intent === "rally") && "dazed",
      isResting && "resting",
    ];
    return {
      place,
      ground: groundOf(tile),
      pattern: patternAt(x, y),
      edges: edgesOf(x, y, kindAt),
      item: item && { kind: item.kind },
      actor: actor && actorOf(actor, game.content.player.name),
      overlays: overlays.filter((overlay) => overlay !== false),
      timer: isResting ? 0 : (actor?.timer ?? tile.facts.turnsLeft),
      heading: actor?.heading,
    };
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => pictureAt(x, y)),
  );
}
