import type { ActionSource } from "../../../game/actions/action-sources";
import { SimpleAction, type MenuAction, type Possibility } from "../../../game/actions/menu-action";
import { reaches } from "../../../game/combat/reach";
import { hazardsAmong } from "../../../game/combat/threats";
import type { Offer } from "../../../game/offers";
import { isAttacker, isResettable, type Attacker } from "../../../game/roles";
import { Family } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { isSolid } from "../../../game/world/tiles";
import { threatOf } from "../forecast";
import { RESET } from "../tables";

/** Classic's reset, in which each Resettable resets itself. */
class ResetAction extends SimpleAction implements MenuAction {
  readonly verb = "reset";

  execute(world: MarioWorld): void {
    world.report({ type: "reset" });
    world.resetManager.run(world);
  }

  offer({ resetManager, content }: MarioWorld): Offer {
    const { treeChance } = content.rules.of(RESET);
    return { type: "reset", usesLeft: resetManager.usesLeft, treeChance };
  }

  /** Mario is healed but loses his star, and meets whatever the reset leaves or brings back. */
  possibilities(world: MarioWorld): Possibility[] {
    const { location: here, maxHp } = world.mario;
    const threats = hazardsAmong([here.ground, ...here.items].filter((it) => !isResettable(it)));
    const survivors: { enemy: GameActor & Attacker; tile: Tile }[] = [];
    for (const enemy of world.actors) {
      const tile = isResettable(enemy) ? enemy.tileAfterReset : undefined;
      if (tile?.map === here.map && isAttacker(enemy)) survivors.push({ enemy, tile });
    }
    // If Mario stands on a survivor's tile, it goes somewhere nearby and may displace the others.
    const isAnyDisplaced = survivors.some(({ tile }) => tile === here);
    for (const { enemy, tile } of survivors) {
      if (isAnyDisplaced || reaches(tile, here, enemy.reach, blocksAfterReset)) {
        threats.push(threatOf(enemy, world));
      }
    }
    return [{ threats, hp: maxHp }];
  }
}

const blocksAfterReset = (tile: Tile): boolean =>
  (isSolid(tile) && tile.ground.family !== Family.Trees) ||
  (tile.actor !== undefined && !isResettable(tile.actor));

export const resetActions: ActionSource = ({ resetManager }) =>
  resetManager.usesLeft > 0 ? [new ResetAction()] : [];
