import { defineKind } from "../../../game/content/kind";
import { ruleTable } from "../../../game/content/rules";
import { addEffect, type Effect } from "../../../game/effects";
import { PowerUp } from "../../../game/items/power-up";
import { Status } from "../../../game/status";
import type { GameActor } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { isSmall } from "../rules/shove";
import { stagger } from "../rules/stagger";
import { powerUpEffect, throwActions, upToFirstActor } from "../rules/throw";

export const ICEBALL = ruleTable("iceball", { reach: 4, turns: 3 });

/** A frozen enemy keeps its marks and timers, so its thaw holds no surprise. */
const FROZEN: Effect = {
  name: "frozen",
  grants: [Status.Frozen],
  about: "it does nothing; shoved, it slides like a shell and shatters",
  endsUnannounced: true,
};

export function freeze(actor: GameActor | undefined, world: AdventureWorld): void {
  if (!actor?.hasCapability(Status.Hostile) || !isSmall(actor)) stagger(actor, world);
  else addEffect(actor, FROZEN, world, world.content.rules.of(ICEBALL).turns);
}

const ICY = powerUpEffect({
  name: "icy",
  about: "he can throw ice; shoved, what it freezes slides like a shell and shatters",
  brings: [FROZEN],
  actions: throwActions(ICEBALL, {
    missile: "ice",
    path: upToFirstActor,
    land: (path, world) => freeze(path.at(-1)?.actor, world),
  }),
});

export const iceFlower = defineKind(PowerUp, {
  id: "ice-flower",
  glyph: "i",
  letter: "i",
  name: "Ice Flower",
  shortName: "ice",
  tone: "water",
  extraNumbers: { heal: 0 },
  about: "throw ice, which freezes an enemy into a block that slides",
  configure: () => ({ effect: ICY }),
});
