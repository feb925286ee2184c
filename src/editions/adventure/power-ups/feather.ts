import { defineKind } from "../../../game/content/kind";
import { PowerUp } from "../../../game/items/power-up";
import type { Offer } from "../../../game/offers";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { LeapAction, leapActions } from "../rules/leap";
import { endThrow, powerUpEffect, spendCharge } from "../rules/throw";

const GLIDE_LENGTH = 3;

/** A longer leap. It has a throw's id, so that a leap's id always means two tiles. */
class GlideAction extends LeapAction {
  override readonly verb = "throw";

  override execute(world: AdventureWorld): void {
    spendCharge(world);
    super.execute(world);
    endThrow({ direction: this.direction, end: world.mario.location }, world);
  }

  override offer(): Extract<Offer, { type: "leap" }> {
    return { ...super.offer(), isGlide: true };
  }
}

const CAPED = powerUpEffect({
  name: "caped",
  about: `his throw is a glide: a leap of ${GLIDE_LENGTH} tiles, with the same rest`,
  overcomes: [Status.Breakable, Status.Bottomless],
  actions: (world, ways) =>
    world.mario.canPayForThrow ? leapActions(world, ways, GLIDE_LENGTH, GlideAction) : [],
});

export const feather = defineKind(PowerUp, {
  id: "feather",
  glyph: "e",
  letter: "e",
  name: "Feather",
  tone: "magic",
  usage: "wear",
  extraNumbers: { heal: 0 },
  about: "a throw is a glide: a leap of three tiles, with the same rest",
  configure: () => ({ effect: CAPED }),
});
