import { Status } from "../../../game/status";
import { defineTrait } from "./define-trait";

export const winged = defineTrait({
  name: "winged",
  about: "it flies, and a stomp only takes its wings",
  grants: [Status.Flying],
  isLostTo: ["stomp"],
  whyUnfit: (enemy) => (enemy.hasCapability(Status.Flying) ? "it flies already" : undefined),
});
