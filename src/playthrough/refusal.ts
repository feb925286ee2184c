import type { Offer } from "../game/offers";
import type { Obstacle } from "./travel/terrain";

/** Why something cannot be done, as data for the wording. */
export type Objection = Readonly<
  | { why: "over" | "nothing-to-undo" | "line-too-long" | "no-destination" }
  | { why: "no-last-travel" | "travelled-elsewhere" }
  | { why: "cannot-undo"; cause: string }
  | { why: "not-offered"; typed: string }
  | { why: "too-dear"; offer: Offer }
  | { why: "outside" | "absent"; name: string }
  | { why: "unknown-name"; name: string; known: readonly string[] }
  | { why: "no-way"; obstacle: Obstacle | undefined }
>;

/** A choice that cannot be made now. It takes no turn and changes nothing. */
export class Refusal extends Error {
  constructor(readonly objection: Objection) {
    super(objection.why);
  }
}

/** What went wrong, if it was only a Refusal. */
export function refusalOf(attempt: () => unknown): Objection | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.objection;
    throw error;
  }
}
