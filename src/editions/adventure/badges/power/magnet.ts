import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";

export const magnetBadge = defineBadge({
  name: "magnet",
  family: "power",
  letter: "3",
  about: "he takes coins and keys from beside him too",
  takesFromBeside: true,
  afterChoice(world) {
    const here = world.mario.location;
    for (const tile of here.neighbours) {
      for (const item of tile.items.filter((it) => it.hasCapability(Status.AutoPickUp))) {
        tile.removeItem(item);
        here.addItem(item);
      }
    }
  },
});
