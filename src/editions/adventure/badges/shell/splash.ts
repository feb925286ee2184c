import { isShell } from "../../rules/shove";
import { defineBadge } from "../badge";
import { strikeAround } from "../deeds";

export const splashBadge = defineBadge({
  name: "splash",
  family: "shell",
  letter: "a",
  about: "a shell strikes enemies beside where it stops",
  afterShove({ target, end }, world) {
    if (isShell(target) && end) strikeAround(end, target.kind, this, world);
  },
});
