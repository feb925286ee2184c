import { Ground } from "../../src/engine/ground";
import { defineKind } from "../../src/game/content/kind";
import { Status } from "../../src/game/status";
import type { GameActor, MarioTypes } from "../../src/game/types";

class Boulder extends Ground<MarioTypes> {
  canActorEnter(actor: GameActor): boolean {
    return actor.hasCapability(Status.Flying);
  }
}

export const boulder = defineKind(Boulder, {
  id: "boulder",
  glyph: "o",
  name: "boulder",
  tone: "stone",
  capabilities: [Status.Solid],
  about: "only fliers pass",
});
