import { refuse } from "../support/input-error";
import { quoteCharacter, splitLines } from "../support/user-text";

/** The width and the height of a sprite, in pixels. */
export const TILE = 16;
export const CLEAR = ".";
/** Each of these names a colour of the sprites' palette. */
export const SPRITE_LETTERS = "123456789ABDFGILNOPRSVWYabcefgiklnoprstuvwy";

/**
 * Reads a sprite of 16 by 16 that a user wrote. Blank lines and the space around a row do not
 * count. A fault's line and column are those of the text.
 */
export function parseSprite(text: string): string[] {
  const rows: string[] = [];
  for (const [index, written] of splitLines(text).entries()) {
    const row = written.trim();
    if (row === "") continue;
    const line = index + 1;
    if (rows.length === TILE)
      refuse(`a sprite has ${TILE} rows, and this is one too many`, { line });
    let column = written.length - written.trimStart().length;
    for (const letter of row) {
      column++;
      if (letter === CLEAR || SPRITE_LETTERS.includes(letter)) continue;
      refuse(
        `${quoteCharacter(letter)} is no colour; use "${CLEAR}" for none, or one of ${SPRITE_LETTERS}`,
        {
          line,
          column,
        },
      );
    }
    if (row.length !== TILE)
      refuse(`a sprite's row has ${TILE} letters, and this has ${row.length}`, { line });
    rows.push(row);
  }
  if (rows.length < TILE) refuse(`a sprite has ${TILE} rows, and this has ${rows.length}`);
  if (rows.every((row) => row === CLEAR.repeat(TILE)))
    refuse("this sprite has no colour in it, so nobody could see it");
  return rows;
}
