import type { Behavior } from "../../../engine/behavior";
import { CountDownAction, Deed, type IntendedAction } from "../../actions/intent";
import type { Lurker } from "../../actors/enemies/lurker";
import { refer } from "../../events";
import { pointsOf, takeMarks } from "../../fight/marks";
import { strike } from "../../fight/strike";
import type { Kingdom } from "../../kingdom";
import { isSolid } from "../../world/tiles";

/** Keeps a beat, whoever is near: rises and marks its neighbours, bites them, sinks, and stays down. */
export class SnapBehavior implements Behavior<Kingdom, Lurker> {
  constructor(private readonly rest: number) {}

  getAction(plant: Lurker): IntendedAction {
    if (plant.marks.length > 0) {
      return new Deed("strike", (world) => {
        const tiles = takeMarks(plant, world);
        world.reportIfNearby(
          { type: "struck", actor: refer(plant), tiles: pointsOf(tiles) },
          plant.location,
        );
        for (const tile of tiles) strike(tile, plant.kind, world);
      });
    }
    if (!plant.isHidden) {
      return new Deed("sink", (world) => {
        plant.timer = this.rest;
        plant.hide(world);
      });
    }
    if (plant.timer > 0) return new CountDownAction("hide", plant);
    return new Deed("rise", (world) => {
      plant.emerge(world);
      plant.mark(
        plant.location.neighbours.filter((tile) => !isSolid(tile)),
        world,
      );
    });
  }
}
