/**
 * Keeps the options with the lowest first cost, of those the ones with the lowest second cost, and so
 * on. A cost of `true` is higher than one of `false`. Unlike a filter, this never leaves none.
 */
export function narrow<T>(
  options: readonly T[],
  ...costs: readonly ((option: T) => number | boolean)[]
): readonly T[] {
  return costs.reduce((left, cost) => {
    const values = left.map((option) => Number(cost(option)));
    const least = Math.min(...values);
    return left.filter((_, index) => values[index] === least);
  }, options);
}
