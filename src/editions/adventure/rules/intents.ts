import { DoNothingAction } from "../../../game/actions/do-nothing-action";
import type { Intent, NextTurn } from "../../../game/intents";
import type { GameAction, GameActor } from "../../../game/types";
import { copyAsSeen } from "../../../game/world/copy";
import type { AdventureWorld } from "../adventure-world";
import { EnemyAction } from "./enemy-action";

/**
 * What each actor will do if Mario waits, and where it ends, by its id. The turn is played on a copy,
 * because an actor's move depends on those before it: one may step out of a line of fire, or shove
 * Mario into reach.
 */
export function intentsIfMarioWaits(world: AdventureWorld): ReadonlyMap<number, NextTurn> {
  const copy = copyAsSeen(world);
  const actors = [...copy.actors];
  const actions = new Map<GameActor, GameAction | undefined>();
  copy.onActorTurn = (actor, action) => actions.set(actor, action);
  copy.playTurn(new DoNothingAction());
  // An actor that changes its form keeps its id, so its new tile is looked up by that.
  const ends = new Map([...copy.actors].map(({ id, location: { x, y } }) => [id, { x, y }]));

  const intentOf = (actor: GameActor): Intent => {
    if (!actions.has(actor) && !actor.isOnMap) return hasExploded(actor, copy) ? "explode" : "fall";
    // If the game ended before an actor's turn, it is asked what it was about to do.
    const action = actions.has(actor) ? actions.get(actor) : actor.playTurn(copy);
    return action instanceof EnemyAction ? action.intent : "wait";
  };
  return new Map(
    actors.map((actor) => [actor.id, { intent: intentOf(actor), end: ends.get(actor.id) }]),
  );
}

const hasExploded = ({ id }: GameActor, { events }: AdventureWorld): boolean =>
  events.pending.some((event) => event.type === "exploded" && event.actor.id === id);
