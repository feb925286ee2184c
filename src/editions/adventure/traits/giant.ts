import { Status } from "../../../game/status";
import { defineTrait } from "./define-trait";

export const giant = defineTrait({
  name: "giant",
  about: "cannot be shoved or frozen until a stomp or a strike shrinks it",
  grants: [Status.Unshovable],
  isLostTo: ["stomp", "strike"],
});
