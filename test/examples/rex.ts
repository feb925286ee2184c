import type { AdventureWorld } from "../../src/editions/adventure/adventure-world";
import { BiteBehavior } from "../../src/editions/adventure/behaviors/bite";
import { ChaseBehavior } from "../../src/editions/adventure/behaviors/chase";
import { defineEnemy } from "../../src/editions/adventure/enemies/define-enemy";
import {
  TacticalEnemy,
  type EnemyBehavior,
} from "../../src/editions/adventure/enemies/tactical-enemy";
import { EnemyAction } from "../../src/editions/adventure/rules/enemy-action";
import { Status } from "../../src/game/status";
import type { GameArchive } from "../../src/game/types";

/** An enemy that the first stomp only flattens. */
class Rex extends TacticalEnemy {
  isFlat = false;

  override onStomp(world: AdventureWorld): void {
    if (this.isFlat) super.onStomp(world);
    else this.isFlat = true;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isFlat = archive.flag("flat", this.isFlat);
  }
}

/** Keeps a flat Rex where it is. */
class LieFlatBehavior implements EnemyBehavior<Rex> {
  getAction(rex: Rex): EnemyAction | undefined {
    return rex.isFlat ? new EnemyAction("rest") : undefined;
  }
}

export const rex = defineEnemy(Rex, {
  id: "rex",
  glyph: "ř",
  name: "Rex",
  capabilities: [Status.Bounty],
  numbers: { reach: 1 },
  about: "chases and bites; a stomp stops it from walking, and a second one defeats it",
  behaviors: ({ reach }) => [new BiteBehavior(reach), new LieFlatBehavior(), new ChaseBehavior()],
});
