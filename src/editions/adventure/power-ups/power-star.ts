import { defineKind } from "../../../game/content/kind";
import { ruleTable } from "../../../game/content/rules";
import { POWER_STAR, PowerStar } from "../../../game/items/power-star";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import { strike } from "../rules/strike";
import { holdsUnstrikableActor, powerUpEffect, throwActions } from "../rules/throw";

export const DASH = ruleTable("dash", { reach: 3 });

const INVINCIBLE = powerUpEffect({
  name: "invincible",
  grants: [Status.Invincible],
  about: "nothing hurts him, and his throw is a dash that strikes all in his way",
  actions: throwActions(DASH, {
    missile: "dash",
    isFree: true,
    path(lane, { mario }) {
      const stops = (tile: Tile): boolean =>
        holdsUnstrikableActor(tile) || !tile.ground.canActorEnter(mario);
      const end = lane.findIndex(stops);
      return end < 0 ? lane : lane.slice(0, end);
    },
    land(path, world) {
      const { mario } = world;
      for (const tile of path) {
        strike(tile, mario.kind, world);
        if (!tile.canActorEnter(mario)) return;
        mario.stepTo(tile, world);
        // Ice or a spring may have carried him off the path.
        if (mario.location !== tile) return;
      }
    },
  }),
});

export const powerStar = defineKind(PowerStar, {
  ...POWER_STAR,
  numbers: { turns: 6 },
  extraNumbers: { heal: 0 },
  about: ({ turns }) => `for ${turns} turns nothing hurts, and a throw is a dash through enemies`,
  configure: () => ({ effect: INVINCIBLE }),
});
