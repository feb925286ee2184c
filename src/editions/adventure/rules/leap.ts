import { DIRECTIONS, type Direction } from "../../../engine/geometry";
import { DirectedAction, type MenuAction } from "../../../game/actions/menu-action";
import { ruleTable } from "../../../game/content/rules";
import type { Offer } from "../../../game/offers";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { watchStomp } from "./idle-stomp";
import { perksOf } from "./perk";
import { isStompable, type Stompable } from "./roles";
import { isShielded } from "./shield";
import { stomp } from "./stomp";

/** After a leap that stomps nothing, Mario must rest for this many turns before the next. */
export const LEAP = ruleTable("leap", { rest: 2 });
const LEAP_LENGTH = 2;

/** Whether Mario, with the perks that he has now, can stomp an actor. */
export function canStomp(
  target: GameActor,
  world: AdventureWorld,
): target is GameActor & Stompable {
  if (isShielded(target)) return false;
  if (isStompable(target)) return true;
  return "onStomp" in target && perksOf(world).some((perk) => perk.mayStomp?.(target));
}

/** Mario leaps onto free ground, or onto an enemy, which is a stomp. */
export class LeapAction extends DirectedAction implements MenuAction {
  readonly verb: "leap" | "throw" = "leap";

  constructor(
    readonly direction: Direction,
    private readonly over: readonly Tile[],
    private readonly to: Tile,
  ) {
    super();
  }

  execute(world: AdventureWorld): void {
    const { mario, turnState } = world;
    const { direction, over, to } = this;
    const target = to.actor;
    world.report({ type: "leapt", direction, x: to.x, y: to.y });
    turnState.hasLeapt = true;
    const hasStomped = target !== undefined && canStomp(target, world);
    const resumeIfIdle = hasStomped ? watchStomp(target, world) : undefined;
    if (hasStomped) {
      turnState.isStopped = true;
      stomp(target, world);
    } else {
      // One turn is added because the end of this turn counts one off.
      mario.leapIn = world.content.rules.of(LEAP).rest + 1;
    }

    // If the target is still there, Mario bounces back along the way that he came.
    const landing =
      [to, ...over.toReversed()].find((tile) => tile.canActorEnter(mario)) ?? mario.location;
    if (landing !== to) world.report({ type: "bounced", x: landing.x, y: landing.y });
    if (landing !== mario.location) mario.stepTo(landing, world);
    for (const perk of perksOf(world)) perk.onLanding?.({ direction, over, to, hasStomped }, world);
    resumeIfIdle?.();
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

/** Offers a leap in each direction where Mario can go exactly this many tiles. */
export function leapActions(
  world: AdventureWorld,
  ways: readonly Direction[] = DIRECTIONS,
  length = LEAP_LENGTH,
  Leap = LeapAction,
): MenuAction[] {
  const { mario } = world;
  const found: MenuAction[] = [];
  const isResting = mario.leapIn > 0;
  if (isResting && !mario.hasCapability(Status.StompsWhileResting)) return found;
  for (const direction of ways) {
    const over: Tile[] = [];
    let to = mario.location.toward(direction);
    while (to && over.length < length - 1 && !to.ground.hasCapability(Status.BlocksLeaps)) {
      over.push(to);
      to = to.toward(direction);
    }
    if (!to || over.length < length - 1) continue;
    const canLand = to.actor ? canStomp(to.actor, world) : !isResting && to.canActorEnter(mario);
    if (canLand) found.push(new Leap(direction, over, to));
  }
  return found;
}
