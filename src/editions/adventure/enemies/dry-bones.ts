import type { Direction } from "../../../engine/geometry";
import { defineKind } from "../../../game/content/kind";
import { refTo, type GameEvent } from "../../../game/events";
import { Status } from "../../../game/status";
import type { GameAction } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { TacticalDefeatAction } from "../rules/defeat";
import { fallIfOverPit, push } from "../rules/forced-moves";
import { defineEnemy } from "./define-enemy";
import { Shell } from "./shell";
import { TacticalEnemy } from "./tactical-enemy";

class DryBones extends TacticalEnemy {
  override defeatedAction(cause: string): GameAction {
    return new CollapseAction(this, cause);
  }
}

/** A defeat that leaves a pile of bones. What gets up from it counts as bred, so it pays only once. */
class CollapseAction extends TacticalDefeatAction {
  protected override removeActor(world: AdventureWorld): void {
    const pile = world.content.actors.get(bonePile.id).create();
    world.replaceActor(this.actor, pile);
    pile.isBred = true;
    pile.inventory = [];
    if (pile instanceof Shell) pile.owner = this.actor.kind;
    fallIfOverPit(pile, world);
  }

  protected override get event(): GameEvent {
    const { actor, cause } = this;
    return { type: "defeated", actor: refTo(actor), cause, becomes: bonePile.id };
  }
}

export const dryBones = defineEnemy(DryBones, {
  id: "dry-bones",
  glyph: "d",
  name: "Dry Bones",
  family: "spooky",
  verb: "claws",
  capabilities: [Status.Bounty, Status.OnlyBites],
  numbers: { reach: 1 },
  about: "chases and bites; a stomp or a strike leaves a pile that gets up again; pays once",
  behaviors: ({ reach }) => [new BiteBehavior(reach), new ChaseBehavior()],
});

/** A shove moves the pile only one tile, where a real shell would slide. */
class BonePile extends Shell {
  protected readonly defaultOwner = dryBones.id;

  override onShove(direction: Direction, world: AdventureWorld): void {
    push(this, direction, world);
  }
}

export const bonePile = defineKind(BonePile, {
  id: "bone-pile",
  glyph: "r",
  name: "pile of bones",
  tone: "stone",
  capabilities: [Status.Remains, Status.NotCounted],
  numbers: { turns: 4 },
  about: ({ turns }) => `gets up after ${turns} turns, unless it is struck or shoved into a pit`,
});
