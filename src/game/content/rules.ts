export type Numbers<Name extends string = string> = Readonly<Record<Name, number>>;

/**
 * Some numbers and their usual values. A world file sets one as `table.number`, in kebab case, and
 * its name sets its range: see `worlds/reading/numbers.ts`. Tables may share a name.
 */
export interface RuleTable<N extends Numbers = Numbers> {
  readonly name: string;
  readonly usual: N;
}

export const ruleTable = <N extends Numbers>(name: string, usual: N): RuleTable<N> => ({
  name,
  usual,
});

/** The numbers of one world. */
export class Rules {
  constructor(private readonly changes: ReadonlyMap<string, Numbers> = new Map()) {}

  of<N extends Numbers>({ name, usual }: RuleTable<N>): N {
    const changed = Object.entries(this.changes.get(name) ?? {}).filter(([key]) => key in usual);
    return { ...usual, ...Object.fromEntries(changed) };
  }
}
