import type { Behavior } from "../../engine/behavior";
import { stepsBetween, type Direction } from "../../engine/geometry";
import type { MenuAction } from "../../game/actions/menu-action";
import { SwapAction } from "../../game/actions/swap-action";
import { PEACH, PrincessPeach } from "../../game/actors/princess-peach";
import { TOAD } from "../../game/actors/toad";
import { defineKind } from "../../game/content/kind";
import { refTo } from "../../game/events";
import type { Pose } from "../../game/pose";
import type { Config, GameAction, GameArchive, MarioTypes } from "../../game/types";
import type { AdventureWorld } from "./adventure-world";
import { ChaseBehavior } from "./behaviors/chase";
import { ESCORT } from "./goals/level-goals";
import { GuardedToad } from "./goals/protect";
import type { Strikable } from "./rules/roles";
import { strike } from "./rules/strike";

export const toad = defineKind(GuardedToad, {
  ...TOAD,
  about: "talks and trades; where Mario protects him, any bite or strike on him fails the goal",
});

/** A Peach who is free, and follows Mario, when the goal is to escort her. */
class EscortedPeach extends PrincessPeach implements Strikable {
  isFree = false;

  constructor(config: Config) {
    super({ ...config, behaviors: [new EscortBehavior()] });
  }

  get canBeStruck(): boolean {
    return this.isFree;
  }

  override onSpawn({ plan }: AdventureWorld): void {
    this.isFree = plan.goal === ESCORT;
  }

  override pose(): Pose {
    return this.isFree ? {} : super.pose();
  }

  /** Mario throws himself in the way, and takes the blow for her. */
  onStrike(cause: string, world: AdventureWorld): void {
    if (!world.wasWounded) world.report({ type: "shielded", actor: refTo(this) });
    strike(world.mario.location, cause, world);
  }

  override allowableActions(world: AdventureWorld, direction: Direction): MenuAction[] {
    return this.isFree
      ? [new SwapAction(this, direction)]
      : super.allowableActions(world, direction);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isFree = archive.flag("free", this.isFree);
  }
}

/** Keeps a free Peach beside Mario and off marked tiles. She cannot leap. */
class EscortBehavior implements Behavior<MarioTypes, EscortedPeach> {
  private readonly chase = new ChaseBehavior();

  getAction(peach: EscortedPeach, world: AdventureWorld): GameAction | undefined {
    const { location } = peach;
    const isInPlace =
      stepsBetween(location, world.mario.location) === 1 && !world.isMarked(location);
    return peach.isFree && !isInPlace ? this.chase.getAction(peach, world) : undefined;
  }
}

export const peach = defineKind(EscortedPeach, {
  ...PEACH,
  about: "bring her the key to win; in an escort she follows, and a strike on her costs a heart",
});
