import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";
import { leave } from "../deeds";
import { emptyShell } from "./empty-shell";

export const huskBadge = defineBadge({
  name: "husk",
  family: "shell",
  about: "a stomp that defeats leaves a shell to shove; he bounces off",
  overcomes: [Status.Breakable],
  afterStomp({ tile, hasDefeated }, world) {
    if (hasDefeated) leave(emptyShell, tile, this, world);
  },
});
