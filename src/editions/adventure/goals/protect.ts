import type { Direction } from "../../../engine/geometry";
import type { MenuAction } from "../../../game/actions/menu-action";
import { SwapAction } from "../../../game/actions/swap-action";
import { Toad } from "../../../game/actors/toad";
import { ruleTable } from "../../../game/content/rules";
import { refTo } from "../../../game/events";
import type { Progress } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { GameArchive } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import type { FallSurvivor, Strikable } from "../rules/roles";
import { TacticalDefeatAction } from "../rules/defeat";
import { failGoal } from "./room";
import { HoldOut } from "./survive";
import { actorsWith } from "./targets";

export const PROTECT_RULES = ruleTable("protect", { turns: 14 });

/** A hold-out that fails as soon as Toad is hurt. */
class Protect extends HoldOut {
  readonly protects = true;

  override progress(world: AdventureWorld): Progress {
    const targets = actorsWith(Status.Ward, world).map(({ location }) => location);
    return { ...super.progress(world), targets };
  }
}

export const PROTECT = new Protect("protect", PROTECT_RULES);

/** A Toad who can be hurt, and changes places with Mario, when the goal is to protect him. */
export class GuardedToad extends Toad implements Strikable, FallSurvivor {
  private isWard = false;

  get canBeStruck(): boolean {
    return this.isWard;
  }

  override hasCapability(capability: Status): boolean {
    return capability === Status.Ward ? this.isWard : super.hasCapability(capability);
  }

  override onSpawn({ plan }: AdventureWorld): void {
    this.isWard = plan.goal === PROTECT;
  }

  onStrike(cause: string, world: AdventureWorld): void {
    if (world.result.hasFailedGoal) return;
    world.report({ type: "ward-hurt", actor: refTo(this), cause }, this.location);
    failGoal(PROTECT, world);
  }

  onFall(cause: string, world: AdventureWorld): void {
    if (this.isWard) this.onStrike(cause, world);
    else new TacticalDefeatAction(this, cause).execute(world);
  }

  override allowableActions(world: AdventureWorld, direction?: Direction): MenuAction[] {
    return this.isWard && direction
      ? [new SwapAction(this, direction)]
      : super.allowableActions(world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isWard = archive.flag("ward", this.isWard);
  }
}
