import type { MenuAction } from "../../../game/actions/menu-action";
import { defineKind } from "../../../game/content/kind";
import { ruleTable } from "../../../game/content/rules";
import { Coin, COIN } from "../../../game/items/coin";
import type { Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { GameEntity } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { failGoal } from "./room";

export const COLLECT_RULES = ruleTable("collect", { turns: 14 });

/** Mario takes it only by standing on it, so it needs no letter. */
class RedCoin extends Coin {
  override allowableActions(): MenuAction[] {
    return [];
  }
}

export const redCoin = defineKind(RedCoin, {
  glyph: COIN.glyph,
  id: "red-coin",
  name: "red coin",
  tone: "heat",
  capabilities: [Status.AutoPickUp, Status.RedCoin, Status.SharesGlyph],
  numbers: { value: 1 },
  about: ({ value }) => `${Coin.worth(value)}; a goal may ask for all of them in time`,
});

const isRedCoin = (thing: GameEntity): boolean => thing.hasCapability(Status.RedCoin);

const turnsLeft = ({ content, room }: AdventureWorld): number =>
  Math.max(0, content.rules.of(COLLECT_RULES).turns - room.clock);

/** Mario must take every red coin in time. */
export const COLLECT: Objective = {
  name: "collect",
  isTimed: true,
  isMet: (world) => !world.maps.some((zone) => zone.hasItem(isRedCoin)),
  afterOthers(world: AdventureWorld) {
    if (turnsLeft(world) === 0) failGoal(COLLECT, world);
  },
  progress(world: AdventureWorld) {
    const targets = world.mario.location.map
      .alteredLocations()
      .filter(({ items }) => items.some(isRedCoin));
    return { left: targets.length, turnsLeft: turnsLeft(world), targets };
  },
};
