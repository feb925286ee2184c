import { quote } from "../../../support/user-text";
import { keyLabel, type Keymap } from "./keymap";

export const quoteKey = (key: string): string => quote(keyLabel(key));

/** Returns a sentence that guesses why a key is unbound, with a space before it, or else "". */
export function likelyCause(key: string, keymap?: Keymap): string {
  const lower = key.toLowerCase();
  if (lower !== key && keymap?.meaning(lower) !== undefined) return " Is Caps Lock on?";
  return /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key) ? " Is another keyboard layout on?" : "";
}

export const unboundText = (pressed: string, keymap: Keymap): string =>
  `The key ${quoteKey(pressed)} does nothing here.${likelyCause(pressed, keymap)} Press ${keymap.show("?")} for help.`;
