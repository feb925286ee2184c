import { Ground } from "../../../engine/ground";
import { defineKind } from "../../../game/content/kind";
import { FLOOR } from "../../../game/grounds/dirt";
import { Status } from "../../../game/status";
import type { GameActor, MarioTypes } from "../../../game/types";

/** A refuge that no enemy can enter. */
export class Floor extends Ground<MarioTypes> {
  canActorEnter(actor: GameActor): boolean {
    return !actor.hasCapability(Status.Hostile);
  }
}

export const floor = defineKind(Floor, { ...FLOOR, about: "no enemy enters" });
