import { defineKind } from "../../../game/content/kind";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { defineEnemy } from "./define-enemy";
import { hideInShell, Shell } from "./shell";
import { TacticalEnemy } from "./tactical-enemy";

class Koopa extends TacticalEnemy {
  override onStomp(world: AdventureWorld): void {
    hideInShell(koopaShell.id, this, world);
  }
}

export const koopa = defineEnemy(Koopa, {
  id: "koopa",
  glyph: "K",
  name: "Koopa",
  family: "turtle",
  verb: "punches",
  capabilities: [Status.Bounty, Status.BreaksBricks, Status.OnlyBites],
  numbers: { reach: 1 },
  about: "chases and bites; a stomp makes it a shell",
  behaviors: ({ reach }) => [new BiteBehavior(reach), new ChaseBehavior()],
});

class KoopaShell extends Shell {
  protected readonly defaultOwner = koopa.id;
}

export const koopaShell = defineKind(KoopaShell, {
  id: "dormant-koopa",
  glyph: "D",
  name: "shell",
  tone: "pipe",
  capabilities: [Status.Remains, Status.Shell, Status.NotCounted, Status.BreaksBricks],
  numbers: { turns: 6 },
  about: ({ turns }) => `shoved, it slides through enemies; wakes after ${turns} turns`,
});
