export type Numbers<Name extends string = string> = Readonly<Record<Name, number>>;

/**
 * A group of numbers with their defaults. A world file sets one as `table.number`, in kebab case.
 * The number's name decides which values are allowed: see `worlds/reading/numbers.ts`. Several
 * tables may share a name.
 */
export interface RuleTable<N extends Numbers = Numbers> {
  readonly name: string;
  readonly defaults: N;
}

export const ruleTable = <N extends Numbers>(name: string, defaults: N): RuleTable<N> => ({
  name,
  defaults,
});

/** The numbers of one world: the defaults, with the changes that its file makes. */
export class Rules {
  private readonly merged = new Map<RuleTable, Numbers>();

  constructor(private readonly changes: ReadonlyMap<string, Numbers> = new Map()) {}

  /** Rules with the same key have the same numbers. */
  get key(): string {
    return JSON.stringify([...this.changes]);
  }

  of<N extends Numbers>(table: RuleTable<N>): N {
    if (!this.merged.has(table)) {
      const { name, defaults } = table;
      const own = Object.entries(this.changes.get(name) ?? {}).filter(([key]) => key in defaults);
      this.merged.set(table, { ...defaults, ...Object.fromEntries(own) });
    }
    return this.merged.get(table) as N;
  }
}
