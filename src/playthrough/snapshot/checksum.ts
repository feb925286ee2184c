/** The checksum of an empty text, which is FNV-1a's offset basis. */
const EMPTY_SUM = "811c9dc5";

/**
 * Hashes a text by FNV-1a. That catches damage and a change of rules, but not forgery.
 * Given the sum of an earlier text, it returns the sum of the two joined.
 */
export function checksum(text: string, sumSoFar = EMPTY_SUM): string {
  let hash = parseInt(sumSoFar, 16) | 0;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
