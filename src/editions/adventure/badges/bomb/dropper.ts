import { opposite } from "../../../../engine/geometry";
import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";
import { leave } from "../deeds";
import { cherryBomb } from "./cherry-bomb";

export const dropperBadge = defineBadge({
  name: "dropper",
  family: "bomb",
  about: "a leap to an empty tile leaves a cherry bomb where he stood",
  overcomes: [Status.Breakable],
  onLanding({ hasStomped, over: [first], direction }, world) {
    if (!hasStomped) leave(cherryBomb, first?.toward(opposite(direction)), this, world);
  },
});
