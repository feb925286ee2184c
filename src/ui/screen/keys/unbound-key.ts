import { quote } from "../../../support/user-text";
import { faceOf, type Keymap } from "./keymap";

export const quoteKey = (key: string): string => quote(faceOf(key));

/** The likely reason why a key means nothing, as a sentence to add, or else nothing. */
export function likelyCause(key: string, keymap?: Keymap): string {
  const lower = key.toLowerCase();
  if (lower !== key && keymap?.meaning(lower) !== undefined) return " Is Caps Lock on?";
  return /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key) ? " Is another keyboard layout on?" : "";
}
