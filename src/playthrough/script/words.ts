/** Splits off the first word, in lower case. */
export function splitWord(text: string): [string, string] {
  const [word = ""] = text.split(/\s/, 1);
  return [word.toLowerCase(), text.slice(word.length).trim()];
}

/** Do not use this on a message or a zone's name, which may contain a # of its own. */
export function withoutComment(text: string): string {
  return (text.split("#", 1)[0] ?? "").trim();
}
