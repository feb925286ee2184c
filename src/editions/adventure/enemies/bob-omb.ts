import type { Direction } from "../../../engine/geometry";
import { reaches } from "../../../game/combat/reach";
import type { Numbers } from "../../../game/content/rules";
import { refTo } from "../../../game/events";
import type { Intent } from "../../../game/intents";
import type { Pose } from "../../../game/pose";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { ChaseBehavior } from "../behaviors/chase";
import { VanishAction } from "../rules/defeat";
import { EnemyAction } from "../rules/enemy-action";
import { slide } from "../rules/forced-moves";
import type { Explosive } from "../rules/roles";
import { blast, blastArea } from "../rules/strike";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy, type EnemyBehavior, type EnemyConfig } from "./tactical-enemy";

/** A stomp, a shove or fire lights its fuse, which is its timer. A strike sets it off at once. */
class BobOmb extends TacticalEnemy<EnemyConfig & Numbers<"fuse">> implements Explosive {
  get isLit(): boolean {
    return this.timer > 0;
  }

  override get canBeStomped(): boolean {
    return !this.isLit && super.canBeStomped;
  }

  pose(): Pose {
    return this.isLit ? { state: "lit" } : {};
  }

  /** Lighting a fuse that is already burning changes nothing. */
  light(world: AdventureWorld): void {
    if (this.isLit) return;
    this.timer = Math.max(1, this.config.fuse);
    this.onFight();
    this.markAgain(world);
    world.report({ type: "lit", actor: refTo(this) }, this.location);
  }

  markAgain(world: AdventureWorld): void {
    if (this.isLit) this.mark(blastArea(this.location), world);
  }

  explode(world: AdventureWorld): void {
    const { location } = this;
    new VanishAction(this, "exploded").execute(world);
    blast(location, this.kind, world);
  }

  override onStrike(_cause: string, world: AdventureWorld): void {
    this.explode(world);
  }

  override onStomp(world: AdventureWorld): void {
    this.light(world);
  }

  onBurn(world: AdventureWorld): void {
    this.light(world);
  }

  override onShove(direction: Direction, world: AdventureWorld): void {
    slide(this, direction, world, { strikes: false });
    if (!this.isOnMap) return;
    if (this.location.toward(direction)?.actor?.hasCapability(Status.SetsOffBombs)) {
      this.explode(world);
      return;
    }
    this.markAgain(world);
    this.light(world);
  }
}

/** Lights the fuse where another enemy would bite. A lit bomb stands still until it goes off. */
class FuseBehavior implements EnemyBehavior<BobOmb> {
  constructor(readonly biteReach: number) {}

  getAction(bomb: BobOmb, { mario }: AdventureWorld): EnemyAction | undefined {
    if (bomb.isLit) return burnFuse(bomb.timer === 1 ? "explode" : "fuse", bomb);
    const isInReach = reaches(bomb.location, mario.location, this.biteReach);
    return isInReach ? burnFuse("light", bomb) : undefined;
  }
}

/** The turn that a bomb spends on lighting itself counts as the first of its fuse. */
const burnFuse = (intent: Intent, bomb: BobOmb): EnemyAction =>
  new EnemyAction(intent, (world) => {
    bomb.light(world);
    if (--bomb.timer === 0) bomb.explode(world);
  });

export const bobOmb = defineEnemy(BobOmb, {
  id: "bob-omb",
  glyph: "o",
  name: "Bob-omb",
  family: "artillery",
  verb: "blasts",
  capabilities: [Status.NotCounted, Status.BreaksBricks],
  numbers: { reach: 1, fuse: 3 },
  about: ({ fuse }) =>
    `lights beside Mario, or if stomped or shoved; blasts 3 by 3 on turn ${fuse} of its fuse`,
  behaviors: ({ reach }) => [new FuseBehavior(reach), new ChaseBehavior()],
});
