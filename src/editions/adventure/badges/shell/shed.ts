import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";
import { leave } from "../deeds";
import { emptyShell } from "./empty-shell";

export const shedBadge = defineBadge({
  name: "shed",
  family: "shell",
  about: "a shoved enemy leaves a shell where it stood",
  overcomes: [Status.Breakable],
  afterShove({ target, from }, world) {
    if (target.hasCapability(Status.Hostile)) leave(emptyShell, from, this, world);
  },
});
