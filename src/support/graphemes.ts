/**
 * The longest emoji takes 15 UTF-16 units. Accents can be piled without end, and this bounds them.
 */
const UNITS_PER_CHARACTER = 16;

/** The segmenter is made when it is first needed, because it loads Unicode's tables. */
let segmenter: Intl.Segmenter | undefined;

/** Splits text into what a reader sees as single characters, such as an accented letter or a flag. */
export function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function firstCharacters(text: string, most: number): string {
  if (text.length <= most) return text;
  return graphemes(text.slice(0, most * UNITS_PER_CHARACTER))
    .slice(0, most)
    .join("");
}

export const fitsIn = (text: string, most: number): boolean => firstCharacters(text, most) === text;
