import { fitsIn } from "../graphemes";
import { InputError, type Fault, type Position } from "../input-error";
import { LIMITS } from "../limits";
import type { Table } from "./parse";
import type { KeyPath, Locator, Place } from "./positions";
import { oneLine, unknown } from "../user-text";

/** Collects a file's faults, so that reading can go on and `check` can list them all. */
export class FaultList {
  private readonly found: { place: Place; message: string }[] = [];

  constructor(private readonly locate: Locator) {}

  get count(): number {
    return this.found.length;
  }

  get isFull(): boolean {
    return this.found.length >= LIMITS.faults;
  }

  add(where: Place | KeyPath, message: string): void {
    if (!this.isFull)
      this.found.push({ place: "path" in where ? where : { path: where }, message });
  }

  allowKeys(table: Table, path: KeyPath, allowed: readonly string[]): void {
    for (const key of Object.keys(table)) {
      if (this.isFull) return;
      if (!allowed.includes(key)) this.add([...path, key], unknown("key", key, allowed));
    }
  }

  /** An optional text, made into one printable line. */
  text(value: unknown, path: KeyPath, longest: number): string | undefined {
    const key = String(path.at(-1));
    if (value === undefined) return undefined;
    if (typeof value !== "string") this.add(path, `${key} must be a text in quotes`);
    else if (fitsIn(oneLine(value), longest)) return oneLine(value) || undefined;
    else this.add(path, `${key} is longer than the limit of ${longest} characters`);
    return undefined;
  }

  /** In the order of the file. */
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
