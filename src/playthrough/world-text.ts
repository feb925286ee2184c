import { checkSize } from "../support/check-file";
import { LIMITS } from "../support/limits";
import { parseToml } from "../support/toml/parse";
import { cleanText } from "../support/user-text";
import type { WorldSource } from "../worlds/world-file";
import type { GameSource } from "./game-source";

/** A game file gives this name to a world that came as text, and not from a file. */
export const OWN_WORLD = "world.toml";
/**
 * The text has no file name to tell its syntax by, but a bare grid has no table and no key with a
 * quoted value.
 */
const LOOKS_LIKE_TOML = /^[ \t]*(\[|[\w-]+[ \t]*=[ \t]*["'])/m;

export function sourceOfText(text: string): WorldSource {
  checkSize("the world", text, LIMITS.fileBytes);
  const clean = cleanText(text);
  return { syntax: LOOKS_LIKE_TOML.test(clean) ? "toml" : "grid", text: clean };
}

/** Whether two valid files say the same. Comments, line ends and spacing may differ. */
export function isSameWorld(one: GameSource, other: GameSource): boolean {
  return one.syntax === other.syntax && contentOf(one) === contentOf(other);
}

function contentOf({ syntax, text }: GameSource): string {
  const tidy = (lines: string): string =>
    lines
      .split("\n")
      .map((line) => line.trimEnd())
      .join("\n")
      .trim();
  const clean = cleanText(text);
  if (syntax === "grid") return tidy(clean);
  return JSON.stringify(parseToml(clean), (_key, value: unknown) =>
    typeof value === "string" ? tidy(value) : value,
  );
}
