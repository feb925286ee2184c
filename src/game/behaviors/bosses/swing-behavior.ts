import type { Behavior } from "../../../engine/behavior";
import { stepsBetween } from "../../../engine/geometry";
import { Deed } from "../../actions/intent";
import type { ChillBully } from "../../actors/bosses/chill-bully";
import { blastArea } from "../../fight/blast";
import { aimAt, strikeMarks } from "../../fight/marks";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { isSolid } from "../../world/tiles";

/** Beside Mario, marks the 3 by 3 around him; then strikes, and follows through. */
export class SwingBehavior implements Behavior<Kingdom, ChillBully> {
  getAction(bully: ChillBully, world: MarioWorld): Deed | undefined {
    if (bully.marks.length > 0) return new Deed("strike", () => swing(bully, world));
    const [here, there] = [bully.location, world.mario.location];
    if (stepsBetween(here, there) > 1) return undefined;
    const tiles = blastArea(there).filter((tile) => tile !== here && !isSolid(tile));
    return new Deed("aim", () => aimAt(tiles, bully, world));
  }
}

/** He ends where Mario stood, which is how he is lured to the brink. */
function swing(bully: ChillBully, world: MarioWorld): void {
  bully.isBraced = false;
  const [target] = strikeMarks(bully, world);
  if (bully.isOnMap && target?.canActorEnter(bully)) bully.moveTo(target);
}
