import { ADJECTIVES, NOUNS } from "./seed-words";

export const freshSeed = (): string => Math.random().toString(36).slice(2, 8).padEnd(6, "0");

const below = (limit: number): number => Math.floor(Math.random() * limit);
const oneOf = (words: readonly string[]): string => words[below(words.length)] ?? "";

/** Makes a seed that is easy to say, such as "brave-pear-42". There are over 1.6 million of them. */
export const freshWords = (): string => `${oneOf(ADJECTIVES)}-${oneOf(NOUNS)}-${below(100)}`;

/** The date is taken in UTC, so that everyone gets the same daily game. */
export const dailySeed = (): string => new Date().toISOString().slice(0, 10);

/** An id starts with the current time, so that ids sort in the order in which they were made. */
export const freshId = (): string =>
  `${new Date().toISOString().replace(/[:.]/g, "-")}-${freshSeed()}`;
