import { refuse } from "../support/input-error";
import { quote } from "../support/user-text";

export function readCount(flag: string, text: string, most: number): number {
  const number = /^\d+$/.test(text) ? Number(text) : 0;
  if (number >= 1 && number <= most) return number;
  return refuse(`${flag} takes a whole number from 1 to the limit of ${most}, not ${quote(text)}`);
}
