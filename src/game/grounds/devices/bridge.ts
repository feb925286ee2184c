import type { Nature } from "../../content/kind";
import type { GameActor } from "../../kingdom";
import { isFaller, isStrikable } from "../../roles/actor-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { Dirt } from "../dirt";

export class Bridge extends Dirt {
  static override readonly nature: Nature = {
    kind: "bridge",
    glyph: "-",
    name: "bridge",
    tone: "wood",
    isPlain: true,
    capabilities: [Status.Tips],
  };
}

/** Tips every bridge of its zone. They swing back, so that the way on is never lost. */
export class Axe extends Dirt {
  static override readonly nature: Nature = {
    kind: "axe",
    glyph: "X",
    name: "axe",
    tone: "treasure",
  };

  override onEnter(comer: GameActor, world: MarioWorld): void {
    if (comer !== world.mario) return;
    const tipped = [...world.actors].filter(
      (actor) =>
        actor.location.map === comer.location.map &&
        actor.location.ground.hasCapability(Status.Tips) &&
        !actor.hasCapability(Status.Flying) &&
        isStrikable(actor),
    );
    world.report({ type: "tipped", count: tipped.length });
    for (const actor of tipped) {
      if (!actor.isOnMap) continue;
      if (isFaller(actor)) actor.fell(this.kind, world);
      else actor.defeatedAction?.(this.kind).execute(world);
    }
  }
}
