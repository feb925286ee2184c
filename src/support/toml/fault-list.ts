import * as v from "valibot";
import { InputError, type Fault, type Position } from "../input-error";
import { LIMITS } from "../limits";
import { unknown } from "../user-text";
import type { Table } from "./parse";
import type { KeyPath, Locator, TomlPlace } from "./positions";

/** Collects a file's faults, so that reading can go on and `check` can list them all. */
export class FaultList {
  private readonly found: { place: TomlPlace; message: string }[] = [];

  constructor(private readonly locate: Locator) {}

  get count(): number {
    return this.found.length;
  }

  get isFull(): boolean {
    return this.found.length >= LIMITS.faults;
  }

  add(where: TomlPlace | KeyPath, message: string): void {
    if (!this.isFull)
      this.found.push({ place: "path" in where ? where : { path: where }, message });
  }

  allowKeys(table: Table, path: KeyPath, allowed: readonly string[]): void {
    for (const key of Object.keys(table)) {
      if (this.isFull) return;
      if (!allowed.includes(key)) this.add([...path, key], unknown("key", key, allowed));
    }
  }

  /**
   * Returns a value if it fits a schema. Otherwise it adds the fault `NAME` + the schema's message.
   */
  read<T>(
    schema: v.GenericSchema<unknown, T>,
    value: unknown,
    path: KeyPath,
    name = String(path.at(-1)),
  ): T | undefined {
    if (value === undefined) return undefined;
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    this.add(path, `${name} ${result.issues[0].message}`);
    return undefined;
  }

  /** Returns the fields of a table that fit. It checks each alone, so that it finds all faults. */
  fields<E extends Record<string, v.GenericSchema>>(
    entries: E,
    table: Table,
    path: KeyPath,
  ): { [Key in keyof E]?: v.InferOutput<E[Key]> } {
    this.allowKeys(table, path, Object.keys(entries));
    const read = Object.entries(entries).flatMap(([key, schema]) => {
      const value = this.read(schema, table[key], [...path, key]);
      return value === undefined ? [] : [[key, value] as const];
    });
    return Object.fromEntries(read) as { [Key in keyof E]?: v.InferOutput<E[Key]> };
  }

  lineOf(path: KeyPath): number {
    return this.locate({ path }).line;
  }

  /** Lists the faults in the order of the file. */
  list(): (Fault & Position)[] {
    return this.found
      .map(({ place, message }) => ({ message, ...this.locate(place) }))
      .sort((a, b) => a.line - b.line || (a.column ?? 0) - (b.column ?? 0));
  }

  throwFirst(): void {
    const [first] = this.list();
    if (first) throw new InputError(first);
  }
}
