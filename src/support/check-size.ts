import { refuse } from "./input-error";
import { inUnits } from "./limits";

/** Refuses a text that takes more bytes than a limit. The message calls the text `what`. */
export function checkSize(what: string, text: string, limit: number): void {
  if (new TextEncoder().encode(text).length > limit)
    refuse(`${what} is larger than the limit of ${inUnits(limit)}`);
}
