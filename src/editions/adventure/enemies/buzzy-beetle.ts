import { defineKind } from "../../../game/content/kind";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { defineEnemy } from "./define-enemy";
import { hideInShell, Shell } from "./shell";
import { TacticalEnemy } from "./tactical-enemy";

/** A Koopa that neither fire nor a blast can harm, in its shell or out. */
class BuzzyBeetle extends TacticalEnemy {
  override onStomp(world: AdventureWorld): void {
    hideInShell(buzzyShell.id, this, world);
  }

  onBurn(): void {
    // The beetle is fireproof.
  }
}

export const buzzyBeetle = defineEnemy(BuzzyBeetle, {
  id: "buzzy-beetle",
  glyph: "z",
  name: "Buzzy Beetle",
  family: "turtle",
  verb: "butts",
  capabilities: [Status.BlastProof, Status.Bounty, Status.BreaksBricks, Status.OnlyBites],
  numbers: { reach: 1 },
  about: "chases and bites; a stomp makes it a shell; fire and blasts do it no harm",
  behaviors: ({ reach }) => [new BiteBehavior(reach), new ChaseBehavior()],
});

class BuzzyShell extends Shell {
  protected readonly defaultOwner = buzzyBeetle.id;

  onBurn(): void {
    // The shell is fireproof too.
  }
}

export const buzzyShell = defineKind(BuzzyShell, {
  id: "buzzy-shell",
  glyph: "Z",
  name: "Buzzy shell",
  tone: "water",
  capabilities: [
    Status.Remains,
    Status.Shell,
    Status.BlastProof,
    Status.NotCounted,
    Status.BreaksBricks,
  ],
  numbers: { turns: 6 },
  about: ({ turns }) =>
    `shoved, it slides through enemies; proof against fire and blasts; wakes after ${turns} turns`,
});
