import type seedrandom from "seedrandom";
import tychei from "seedrandom/lib/tychei.js";

export type RandomState = readonly [number, number, number, number];

export function shuffled<T>(things: readonly T[], dice: Random): T[] {
  const left = [...things];
  return things.flatMap(() => left.splice(dice.between(0, left.length - 1), 1));
}

/** One named stream of dice. Draws from one stream never shift another. */
export class Random {
  private next: seedrandom.StatefulPRNG<seedrandom.State.Tychei>;

  // Of seedrandom's generators, tychei alone gives unrelated streams for related seeds.
  constructor(seed: string, name: string) {
    this.next = tychei(`${name}:${seed.normalize("NFC")}`, { state: true });
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<T>(options: readonly T[]): T | undefined {
    return options.length === 0 ? undefined : options[this.between(0, options.length - 1)];
  }

  /** Picks an option with a chance in proportion to its weight. */
  weighted<T extends { readonly weight: number }>(options: readonly T[]): T | undefined {
    let left = this.between(
      1,
      options.reduce((sum, { weight }) => sum + weight, 0),
    );
    return options.find(({ weight }) => (left -= weight) <= 0);
  }

  get state(): RandomState {
    const { a, b, c, d } = this.next.state();
    return [a, b, c, d];
  }

  set state([a, b, c, d]: RandomState) {
    this.next = tychei("", { state: { a, b, c, d } });
  }
}
