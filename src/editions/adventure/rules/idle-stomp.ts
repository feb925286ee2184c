import { ruleTable } from "../../../game/content/rules";
import { traitOf } from "../../../game/traits";
import type { GameActor } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { isStompable } from "./roles";

/** With 0, a stomp that gains nothing does not stop the world, so nothing can stop it for ever. */
export const IDLE_STOMP = ruleTable("leap", { idleStompStops: 1 });

/** An enemy that knows the conditions in which stomps have left it since the others last acted. */
export interface StompSurvivor {
  stompedInto: readonly string[];
}
const isStompSurvivor = (actor: object): actor is StompSurvivor => "stompedInto" in actor;

const isRuleOff = ({ content }: AdventureWorld): boolean =>
  content.rules.of(IDLE_STOMP).idleStompStops > 0;

/** All that a stomp can wear down. The tile is left out, since a knock can be undone by the next. */
const conditionOf = (actor: GameActor): string =>
  [actor.kind, actor.hp, traitOf(actor)?.name ?? "", isStompable(actor)].join(" ");

/**
 * Notes how things stand before a stomp. The function that it returns is called once the stomp and
 * all that badges add to it are over, and lets the world go on if the stomp was idle.
 *
 * A stomp is idle if it leaves its target as and where it was, or in a condition that an earlier stomp
 * has left it in since the others last acted, and no other enemy falls to it. An enemy has few
 * conditions, so every stop ends.
 */
export function watchStomp(target: GameActor, world: AdventureWorld): (() => void) | undefined {
  if (isRuleOff(world)) return undefined;
  const { location } = target;
  const before = conditionOf(target);
  const earlier = isStompSurvivor(target) ? target.stompedInto : [];

  return () => {
    // A new form keeps the id of the old.
    const survivor = [...world.actors].find(({ id }) => id === target.id);
    if (!survivor) return;
    const after = conditionOf(survivor);
    const isNew = !earlier.includes(after);
    const remembers = isStompSurvivor(survivor);
    if (remembers) survivor.stompedInto = isNew ? [...earlier, after] : earlier;
    const hasChanged = after !== before || (remembers && survivor.location !== location);
    if ((isNew && hasChanged) || world.turnState.fallen.length > 0) return;
    world.turnState.isStopped = false;
    world.report({ type: "resumed" });
  };
}

/** This phase lets every enemy be stomped afresh once the others have had their turn. */
export function forgetStomps(world: AdventureWorld): void {
  if (world.turnState.isStopped || isRuleOff(world)) return;
  for (const actor of world.actors) if (isStompSurvivor(actor)) actor.stompedInto = [];
}
