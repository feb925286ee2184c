import { samePoint } from "../../../engine/geometry";
import { warnedMenu } from "../../../playthrough/corners";
import type { Preview } from "../../../playthrough/preview";
import { corneringTiles } from "../../wording/choices/corners";
import type { Scene, Target } from "../scene";
import { blockedTiles, hurtingTiles } from "../../wording/choices/harm";

/**
 * Gives the scene from which the map and the panel are drawn. They draw a preview's copy as they
 * would any game, and its signs as they would any target, so every tile set shows both.
 */
export function boardScene(scene: Scene): Scene {
  const { preview, log, footer, targets = [] } = scene;
  if (preview) return { game: preview.board, log, footer, targets: fallTargets(preview) };
  return { ...scene, targets: [...warningTargets(scene), ...targets] };
}

/** Whoever falls is drawn where it stands now, unless another takes that tile. */
function fallTargets({ board, fallen }: Preview): Target[] {
  return fallen
    .filter((actor) => !board.view().tileAt(actor).actor)
    .map((actor) => ({ x: actor.x, y: actor.y, role: "good", overlay: "falls", occupant: actor }));
}

/** Like the warnings of harm, these give way to the tiles that are aimed at, and to a flight. */
function warningTargets({ game, warnsOfCorners = false, aimed, frame }: Scene): Target[] {
  if (aimed || frame?.vacant?.length) return [];
  const corners = corneringTiles(warnedMenu(game, warnsOfCorners), game.view().mario);
  return [
    ...bombedTargets(game),
    ...blockedTiles(game).map((tile): Target => ({ ...tile, role: "magic", overlay: "blocked" })),
    ...corners.map((tile): Target => ({ ...tile, role: "treasure", overlay: "corners" })),
  ];
}

/** A warning of harm on the same tile matters more. */
function bombedTargets(game: Scene["game"]): Target[] {
  return game
    .view()
    .actors.filter((actor) => actor.isBombed)
    .filter((actor) => !hurtingTiles(game).some((tile) => samePoint(tile, actor)))
    .map(({ x, y }) => ({ x, y, role: "good", overlay: "falls" }));
}
