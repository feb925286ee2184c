import { graphemes } from "../../support/graphemes";
import { oneLine } from "../../support/user-text";

/** One line of text that is being typed. Its cursor moves by whole characters, as a reader sees them. */
export class TextField {
  /** The text on each side of the cursor. */
  before: string;
  after = "";

  constructor(text: string) {
    this.before = text;
  }

  get text(): string {
    return this.before + this.after;
  }

  insert(text: string): void {
    this.before += text;
  }

  /** Copied text often ends in a line break, which is no part of what was meant. */
  paste(text: string): void {
    this.insert(oneLine(text));
  }

  eraseBack(): void {
    this.before = graphemes(this.before).slice(0, -1).join("");
  }

  eraseNext(): void {
    this.after = graphemes(this.after).slice(1).join("");
  }

  clear(): void {
    this.before = this.after = "";
  }

  move(by: number): void {
    const all = graphemes(this.text);
    const cursor = Math.max(0, graphemes(this.before).length + by);
    [this.before, this.after] = [all.slice(0, cursor).join(""), all.slice(cursor).join("")];
  }
}
