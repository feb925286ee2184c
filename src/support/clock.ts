/** Returns the milliseconds since any fixed moment. */
export type Clock = () => number;
