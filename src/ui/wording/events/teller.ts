import type { Content } from "../../../game/content/content";
import type { ActorRef, GameEvent } from "../../../game/events";
import type { Named } from "../names";

/** The world's kinds, as a sentence needs them. */
export interface Cast {
  readonly kind: (name: string) => Named;
  readonly who: (actor: ActorRef | undefined) => Named;
  readonly content: Content;
  /** The whole turn. */
  readonly events: readonly GameEvent[];
}

/** Gives an event's sentence, if it is worth one. */
export type Teller<E> = (event: E, cast: Cast) => string | undefined;

export type Tellers<E extends GameEvent> = {
  readonly [T in E["type"]]: Teller<Extract<E, { type: T }>>;
};
