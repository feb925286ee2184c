import { fitsIn } from "./graphemes";
import { refuse } from "./input-error";
import { LIMITS } from "./limits";

/** A seed is any text. One accent typed in two ways is still one seed. */
export function readSeed(text: string): string {
  const seed = text.normalize("NFC");
  if (seed === "") refuse("the seed is empty");
  if (!fitsIn(seed, LIMITS.seedLength)) {
    refuse(`the seed is longer than the limit of ${LIMITS.seedLength} characters`);
  }
  return seed;
}
