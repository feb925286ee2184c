import { Status } from "../../../../game/status";
import type { Visible } from "../../../../playthrough/tile-view";
import type { Surface } from "../../../colour/places";

/** Chooses a ground's background by its tone, so a colour from a world file is kept. */
export function surfaceOf(ground: Visible): Surface {
  const { tone, isPlain, isUncountable } = ground.appearance;
  if (tone === "earth") return "floor";
  if (tone === "stone" && ground.hasCapability(Status.Solid)) return "wall";
  if (tone === "stone" && isUncountable) return "cloud";
  if (tone === "wood" && isPlain) return "boards";
  if (tone === "wood" && ground.hasCapability(Status.Solid)) return "brick";
  if (tone === "water" && ground.hasCapability(Status.Bottomless)) return "pit";
  return tone === "pipe" && ground.hasCapability(Status.Slippery) ? "ice" : tone;
}

/** Whether a ground covers areas, as wall and lava do, instead of standing alone like a block. */
export function coversAreas(ground: Visible): boolean {
  const { isPlain, isUncountable } = ground.appearance;
  const marks = [Status.Bottomless, Status.Brick, Status.BlocksLeaps];
  return (
    (isPlain ?? isUncountable ?? false) ||
    marks.some((mark) => ground.hasCapability(mark)) ||
    surfaceOf(ground) === "wall"
  );
}

/** Whether a ground is drawn dimly. Pipes, exits and devices are not, because they must be noticed. */
export const isBackground = (ground: Visible): boolean =>
  coversAreas(ground) ||
  (ground.appearance.tone === "foliage" && ground.hasCapability(Status.Solid));

/**
 * Picks scattered tiles for a fleck of texture. Floor gets few, because they would distract from
 * the game.
 */
export const isFlecked = (x: number, y: number, ground: Visible | undefined): boolean =>
  (Math.imul(x * 73 + y * 151 + x * y, 0x9e3779b1) >>> 13) %
    (ground?.appearance.isPlain ? 9 : 3) ===
  0;
