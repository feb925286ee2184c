import type { Output } from "./output";
import { streamLines } from "./line-sources";
import { Prompt } from "./prompt";

/**
 * Prints an opening and then answers lines, for a prompt that has no session behind it. It ends with
 * the input, or at a line that gets no answer.
 */
export async function answerLines(
  opening: string,
  answer: (line: string) => string | undefined,
  output: Output,
): Promise<void> {
  const prompt = new Prompt(process.stdin.isTTY ? undefined : streamLines(process.stdin));
  try {
    for (let text: string | undefined = opening; text !== undefined && !output.isClosed;) {
      output.add(text);
      await output.flush();
      const line = await prompt.line();
      if (line === undefined) return;
      text = line.trim() === "" ? "" : answer(line);
    }
  } finally {
    await prompt.close();
  }
}
