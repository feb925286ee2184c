/** The rows of a picture that begins and ends with a line break. */
export const drawn = (art: string): string[] => art.split("\n").slice(1, -1);
