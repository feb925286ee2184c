/** Splits ASCII art into rows. The art must begin and end with a line break. */
export const artRows = (art: string): string[] => art.split("\n").slice(1, -1);
