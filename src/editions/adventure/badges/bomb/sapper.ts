import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";
import { leave } from "../deeds";
import { cherryBomb } from "./cherry-bomb";

export const sapperBadge = defineBadge({
  name: "sapper",
  family: "bomb",
  about: "a stomp leaves a cherry bomb on the tile behind the enemy",
  overcomes: [Status.Breakable],
  onLanding({ hasStomped, to, direction }, world) {
    if (hasStomped) leave(cherryBomb, to.toward(direction), this, world);
  },
});
