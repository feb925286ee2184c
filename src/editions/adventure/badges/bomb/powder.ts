import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";
import { leave } from "../deeds";
import { cherryBomb } from "./cherry-bomb";

export const powderBadge = defineBadge({
  name: "powder",
  family: "bomb",
  about: "an enemy he defeats leaves a cherry bomb, unless he lands there",
  overcomes: [Status.Breakable],
  afterChoice(world) {
    for (const tile of world.turnState.fallen) leave(cherryBomb, tile, this, world);
  },
});
