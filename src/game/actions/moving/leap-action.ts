import type { Direction } from "../../../engine/geometry";
import { refer } from "../../events";
import { canStomp } from "../../fight/stomp";
import type { Tile } from "../../kingdom";
import type { Offer } from "../../offers";
import { perksOf } from "../../perks/perk";
import type { MarioWorld } from "../../world/mario-world";
import { DirectedAction, type MenuAction } from "../menu-action";

/** Two tiles in one go, onto free ground or an enemy. */
export class LeapAction extends DirectedAction implements MenuAction {
  readonly verb: "leap" | "throw" = "leap";

  constructor(
    readonly direction: Direction,
    private readonly over: readonly Tile[],
    private readonly to: Tile,
    private readonly rest: number,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { mario } = world;
    const { direction, over, to } = this;
    const target = to.actor;
    world.report({ type: "leapt", direction, x: to.x, y: to.y });
    world.skirmish.hasLeapt = true;
    const hasStomped = target !== undefined && canStomp(target, world);
    if (hasStomped) {
      world.skirmish.isStopped = true;
      world.report({ type: "stomped", actor: refer(target) });
      target.stomped(world);
    } else {
      // The end of this turn counts one off.
      mario.leapIn = this.rest + 1;
    }

    const landing =
      [to, ...over.toReversed()].find((tile) => tile.canActorEnter(mario)) ?? mario.location;
    if (landing !== to) world.report({ type: "bounced", x: landing.x, y: landing.y });
    if (landing !== mario.location) mario.stepTo(landing, world);
    for (const perk of perksOf(world)) perk.onLanding?.({ direction, over, to, hasStomped }, world);
  }

  offer(): Extract<Offer, { type: "leap" }> {
    const { x, y, ground, actor } = this.to;
    return {
      type: "leap",
      direction: this.direction,
      to: { x, y },
      ground: ground.appearance,
      target: actor?.appearance,
    };
  }
}
