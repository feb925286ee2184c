/** Splits a style's SGR parameters by what each sets: a colour, or a flag such as bold. */
function partsOf(style: string): Map<string, string> {
  const parts = style.match(/[34]8;5;\d+|\d+/g) ?? [];
  const slotOf = (part: string): string =>
    /^[39]\d/.test(part) ? "foreground" : /^(4|10)\d/.test(part) ? "background" : part;
  return new Map(parts.map((part) => [slotOf(part), part]));
}

/**
 * Returns the SGR parameters that turn one style into another. A part can be removed only by a
 * reset, and then the whole new style follows.
 */
function difference(from: string | undefined, to: string): string {
  const withReset = to && `;${to}`;
  if (from === undefined) return withReset;
  const [before, after] = [partsOf(from), partsOf(to)];
  if ([...before.keys()].some((slot) => !after.has(slot))) return withReset;
  const changed = [...after].filter(([slot, part]) => before.get(slot) !== part);
  return changed.map(([, part]) => part).join(";") || withReset;
}

/** Caches the changes. It stays small, because a theme has few styles. */
const known = new Map<string | undefined, Map<string, string>>();

export function changeOfStyle(from: string | undefined, to: string): string {
  let changes = known.get(from);
  if (!changes) known.set(from, (changes = new Map<string, string>()));
  let change = changes.get(to);
  if (change === undefined) changes.set(to, (change = difference(from, to)));
  return change;
}
