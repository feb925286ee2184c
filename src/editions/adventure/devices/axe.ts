import { defineKind } from "../../../game/content/kind";
import { Dirt } from "../../../game/grounds/dirt";
import { Status } from "../../../game/status";
import type { GameActor } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { isFallSurvivor, isStrikable } from "../rules/roles";
import { Device } from "./device";

export const bridge = defineKind(Dirt, {
  id: "bridge",
  glyph: "-",
  name: "bridge",
  tone: "wood",
  isPlain: true,
  capabilities: [Status.Bridge],
  about: "anyone walks on it; the axe tips enemies off it",
});

/** Tips every bridge in its zone. The bridges swing back, so that Mario's way on is never lost. */
class Axe extends Device {
  override onEnter(actor: GameActor, world: AdventureWorld): void {
    if (actor !== world.mario) return;
    const tipped = [...world.actors].filter(
      (other) =>
        other.location.map === actor.location.map &&
        other.location.ground.hasCapability(Status.Bridge) &&
        !other.hasCapability(Status.Flying) &&
        isStrikable(other),
    );
    world.report({ type: "tipped", count: tipped.length });
    for (const victim of tipped) {
      if (!victim.isOnMap) continue;
      if (isFallSurvivor(victim)) victim.onFall(this.kind, world);
      else victim.defeatedAction?.(this.kind).execute(world);
    }
  }
}

export const axe = defineKind(Axe, {
  id: "axe",
  glyph: "X",
  name: "axe",
  tone: "treasure",
  about: "step on it to tip enemies off the bridge; that costs Bowser a whole phase",
});
