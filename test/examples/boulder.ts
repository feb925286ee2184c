import { Ground } from "../../src/engine/ground";
import { kind, type Nature } from "../../src/game/content/kind";
import type { GameActor, Kingdom } from "../../src/game/kingdom";
import { Status } from "../../src/game/status";

class Boulder extends Ground<Kingdom> {
  static readonly nature: Nature = {
    kind: "boulder",
    glyph: "o",
    name: "boulder",
    tone: "stone",
    capabilities: [Status.Solid],
  };

  canActorEnter(actor: GameActor): boolean {
    return actor.hasCapability(Status.Flying);
  }
}

export const boulder = kind(Boulder, { fit: () => ({ about: "only fliers pass" }) });
