import { Status } from "../../../game/status";
import { defineTrait } from "./define-trait";

export const giant = defineTrait({
  name: "giant",
  about: "no shove moves it, and the first stomp or blow only shrinks it",
  grants: [Status.Unshovable],
  isLostTo: ["stomp", "strike"],
});
