import { canPrompt, promptLines, streamLines, type LineSource } from "./line-sources";

/** A person's lines, for one game or menu after another. */
export class Prompt {
  private readonly source = (canPrompt() ? promptLines() : streamLines(process.stdin))[
    Symbol.asyncIterator
  ]();
  private readonly waiting: string[] = [];

  /** Nothing once the input has ended. */
  async line(): Promise<string | undefined> {
    while (this.waiting.length === 0) {
      const next = await this.source.next();
      if (next.done) return undefined;
      this.waiting.push(...next.value);
    }
    return this.waiting.shift();
  }

  /** The lines before the first that passes a test. */
  async *until(isLast: (line: string) => boolean): LineSource {
    for (
      let line = await this.line();
      line !== undefined && !isLast(line);
      line = await this.line()
    )
      yield [line];
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }
}
