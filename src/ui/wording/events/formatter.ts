import type { Content } from "../../../game/content/content";
import type { ActorRef, GameEvent } from "../../../game/events";
import type { Named } from "../names";

/** A formatter uses this to name things and to look at the rest of the turn. */
export interface EventContext {
  readonly kind: (name: string) => Named;
  readonly who: (actor: ActorRef | undefined) => Named;
  readonly content: Content;
  /** All the events of this turn. */
  readonly events: readonly GameEvent[];
}

/** Gives an event's sentence, or undefined if it needs none. */
export type EventFormatter<E> = (event: E, context: EventContext) => string | undefined;

export type EventFormatters<E extends GameEvent> = {
  readonly [T in E["type"]]: EventFormatter<Extract<E, { type: T }>>;
};

/** Gives some of a turn's events another sentence than their usual one, or none. */
export type FoldEvents = (context: EventContext) => ReadonlyMap<GameEvent, string | undefined>;
