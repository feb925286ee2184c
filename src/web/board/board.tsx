import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../engine/geometry";
import { placeName } from "../../ui/wording/lessons";
import type { Pointer } from "../input/pointer";
import { BoardPainter, type BoardProps } from "./board-painter";

/** The map, on a canvas that has one pixel for each of the screen's. */
export function Board(props: BoardProps & { readonly pointer?: Pointer }): JSX.Element {
  const { scene, pointer } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<BoardPainter>(null);

  useLayoutEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("2d");
    if (!element || !context) return;
    const own = (painter.current = new BoardPainter(context, props));
    let request = 0;
    const paint = (): void => {
      cancelAnimationFrame(request);
      fit(element);
      if (own.paint(performance.now())) request = requestAnimationFrame(paint);
    };
    paint();
    const observer = new ResizeObserver(() => fit(element) && paint());
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    };
  });

  const tileUnder = ({ offsetX, offsetY }: MouseEvent): Point | undefined =>
    painter.current?.camera?.tileUnder({
      x: offsetX * devicePixelRatio,
      y: offsetY * devicePixelRatio,
    });
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={`The map of ${placeName(scene.game)}`}
      onPointerMove={(event) =>
        event.pointerType === "mouse" && pointer?.hoverTile(tileUnder(event))
      }
      onPointerLeave={(event) => event.pointerType === "mouse" && pointer?.hoverTile(undefined)}
      onClick={(event) => {
        const tile = tileUnder(event);
        if (tile) pointer?.pressTile(tile);
      }}
    />
  );
}

/** Gives a canvas as many pixels as it covers. Says whether that has changed, which also clears it. */
function fit(canvas: HTMLCanvasElement): boolean {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width === width && canvas.height === height) return false;
  Object.assign(canvas, { width, height });
  return true;
}
