import type { Offer } from "../game/offers";
import type { Obstacle } from "./travel/terrain";

/** The reason that something cannot be done. The wording layer turns it into a sentence. */
export type Objection = Readonly<
  | { why: "over" | "nothing-to-undo" | "line-too-long" | "no-destination" }
  | { why: "nothing-to-redo" | "practice-begins-here" }
  | { why: "no-last-travel" | "travelled-elsewhere" }
  | { why: "cannot-undo"; cause: string }
  | { why: "not-offered"; typed: string }
  | { why: "too-dear"; offer: Offer }
  | { why: "outside" | "absent"; name: string }
  | { why: "unknown-name"; name: string; known: readonly string[] }
  | { why: "no-way"; obstacle: Obstacle | undefined }
>;

/** This is thrown for a choice that cannot be made now. It takes no turn and changes nothing. */
export class Refusal extends Error {
  constructor(readonly objection: Objection) {
    super(objection.why);
  }
}

/** Runs `attempt`, and returns its objection if it is refused. Other errors are thrown on. */
export function refusalOf(attempt: () => unknown): Objection | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.objection;
    throw error;
  }
}
