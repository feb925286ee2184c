import { defineKind } from "../../../game/content/kind";
import { ruleTable } from "../../../game/content/rules";
import type { Effect } from "../../../game/effects";
import { PowerUp } from "../../../game/items/power-up";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { TacticalDefeatAction } from "../rules/defeat";
import { isSmall } from "../rules/shove";
import { smash, strike } from "../rules/strike";
import {
  holdsUnstrikableActor,
  powerUpEffect,
  throwActions,
  upTo,
  upToFirstActor,
} from "../rules/throw";

export const TONGUE = ruleTable("tongue", { reach: 2 });
export const EGG = ruleTable("egg", { reach: 6 });

/** Yoshi's two states are one power-up to the player, so a change between them has no event. */
function switchState(from: Effect, to: Effect, { mario }: Pick<AdventureWorld, "mario">): void {
  mario.loseEffect(from);
  mario.gainEffect(to);
}

const READY_TO_SPIT: Effect = powerUpEffect({
  name: "ready-to-spit",
  about: "his throw is an egg that strikes all in its lane",
  onLeaveLevel(mario) {
    if (mario.usesCharges) switchState(READY_TO_SPIT, RIDING, { mario });
  },
  actions: throwActions(EGG, {
    missile: "egg",
    // The swallow has paid for it.
    isFree: true,
    path: (lane) => upTo(lane, holdsUnstrikableActor),
    land(path, world, direction) {
      // The state changes first, because the egg may set off a blast that costs Mario his Yoshi.
      switchState(READY_TO_SPIT, RIDING, world);
      for (const tile of path) strike(tile, world.mario.kind, world);
      const end = path.at(-1);
      const beyond = end && !holdsUnstrikableActor(end) ? end.toward(direction) : undefined;
      if (beyond) smash(beyond, world);
    },
  }),
});

const RIDING: Effect = powerUpEffect({
  name: "riding",
  about: "his throw has Yoshi swallow an enemy, and the next spits an egg",
  brings: [READY_TO_SPIT],
  overcomes: [Status.Breakable],
  actions: throwActions(TONGUE, {
    missile: "tongue",
    path(lane) {
      const path = upToFirstActor(lane);
      const prey = path.at(-1)?.actor;
      return prey && isSmall(prey) ? path : [];
    },
    land(path, world) {
      const prey = path.at(-1)?.actor;
      switchState(RIDING, READY_TO_SPIT, world);
      if (prey) new TacticalDefeatAction(prey, world.mario.kind).execute(world);
    },
  }),
});

export const yoshi = defineKind(PowerUp, {
  id: "yoshi",
  glyph: "y",
  letter: "y",
  name: "Yoshi Egg",
  shortName: "yoshi",
  tone: "foliage",
  usage: "crack",
  extraNumbers: { heal: 0 },
  about: "a throw swallows an enemy, and the next spits an egg through a whole row",
  configure: () => ({ effect: RIDING }),
});
