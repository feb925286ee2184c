import { canPrompt, promptLines, streamLines, type LineSource } from "./line-sources";

/** Reads the lines that a person types. One prompt serves all the games and menus of a session. */
export class Prompt {
  private readonly source: AsyncIterator<readonly string[]>;
  private readonly waiting: string[] = [];

  constructor(lines: LineSource = canPrompt() ? promptLines() : streamLines(process.stdin)) {
    this.source = lines[Symbol.asyncIterator]();
  }

  /** Returns the next line, or undefined once the input has ended. */
  async line(): Promise<string | undefined> {
    while (this.waiting.length === 0) {
      const next = await this.source.next();
      if (next.done) return undefined;
      this.waiting.push(...next.value);
    }
    return this.waiting.shift();
  }

  /** Yields lines until one passes the test. That line is consumed but not yielded. */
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
