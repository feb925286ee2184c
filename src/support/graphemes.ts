/** The longest emoji takes 15 UTF-16 units. Accents can be piled without end, and this bounds them. */
const UNITS_PER_CHARACTER = 16;

/** Made when first needed, because it loads Unicode's tables. */
let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for single characters: a letter with its accents, a flag, a family. */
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
