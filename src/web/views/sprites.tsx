import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TILE } from "../../game/sprite-text";
import type { Playthrough } from "../../playthrough/playthrough";
import { placeOf } from "../../ui/screen/layout/map/place";
import { lookOfStandIn, STAND_IN, standInFor } from "../../ui/screen/layout/pictures/icons";
import { keyOf, type Figure, type TilePicture } from "../../ui/sprites/tile";
import { canvasOf } from "../board/tile-images";

/** Splits a text at its stand-ins, and drops the brackets that set a letter off. */
const AT_ICONS = new RegExp(`\\((${STAND_IN.source})\\)|(${STAND_IN.source})`, "u");

/** A picture that decorates the words beside it. */
export function Sprite({ tile }: { tile: TilePicture }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, TILE, TILE);
    context?.drawImage(canvasOf(tile), 0, 0);
  }, [keyOf(tile)]);
  return <canvas ref={canvas} class="sprite" width={TILE} height={TILE} aria-hidden="true" />;
}

/** Describes a figure with nothing behind it. */
export const cutOut = (item: Figure): TilePicture => ({ place: "meadow", item });

export const Icon = ({ kind }: { kind: string }): JSX.Element => <Sprite tile={cutOut({ kind })} />;

/** Shows a text of the game, with a sprite for each stand-in. */
export function Words({
  text,
  game,
}: {
  text: string;
  game: Playthrough | undefined;
}): JSX.Element {
  // A group that has not matched leaves a hole, which `filter` drops.
  const parts = text.split(AT_ICONS).filter(Boolean);
  return <>{parts.map((part) => (game && STAND_IN.test(part) ? spriteFor(part, game) : part))}</>;
}

export function KindIcon({ kind, game }: { kind: string; game: Playthrough }): JSX.Element {
  return <>{game.content.findKind(kind) && spriteFor(standInFor(kind, game.content), game)}</>;
}

function spriteFor(standIn: string, game: Playthrough): JSX.Element | undefined {
  const look = lookOfStandIn(standIn, game.content);
  if (!look) return undefined;
  const { actor, overlays } = look;
  // A sign belongs on the floor, and a figure looks better without the plate that it has on the map.
  if (overlays)
    return <Sprite tile={{ place: placeOf(game), ground: { kind: "dirt" }, ...look }} />;
  return <Sprite tile={actor ? cutOut(actor) : { place: placeOf(game), ...look }} />;
}
