import { Status } from "../../../../game/status";
import { shoveWithPerks } from "../../rules/shove";
import { defineBadge } from "../badge";
import { leave } from "../deeds";
import { emptyShell } from "./empty-shell";

export const volleyBadge = defineBadge({
  name: "volley",
  family: "shell",
  about: "a throw also sends a new shell sliding the same way",
  overcomes: [Status.Breakable],
  afterThrow({ direction }, world) {
    const shell = leave(emptyShell, world.mario.location.toward(direction), this, world);
    if (shell) shoveWithPerks(shell, direction, world);
  },
});
