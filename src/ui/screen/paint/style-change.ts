/** A style's SGR parameters, by what each sets: the ink, the paper, or a flag such as bold. */
function partsOf(style: string): Map<string, string> {
  const parts = style.match(/[34]8;5;\d+|\d+/g) ?? [];
  const slotOf = (part: string): string =>
    /^[39]\d/.test(part) ? "ink" : /^(4|10)\d/.test(part) ? "paper" : part;
  return new Map(parts.map((part) => [slotOf(part), part]));
}

/** The SGR parameters that turn one style into another: what differs, or all after a reset. */
function difference(from: string | undefined, to: string): string {
  const afresh = to && `;${to}`;
  if (from === undefined) return afresh;
  const [before, after] = [partsOf(from), partsOf(to)];
  if ([...before.keys()].some((slot) => !after.has(slot))) return afresh;
  const changed = [...after].filter(([slot, part]) => before.get(slot) !== part);
  return changed.map(([, part]) => part).join(";") || afresh;
}

/** A theme has only so many styles, and each screen asks for the same pairs. */
const known = new Map<string | undefined, Map<string, string>>();

export function changeOfStyle(from: string | undefined, to: string): string {
  let changes = known.get(from);
  if (!changes) known.set(from, (changes = new Map<string, string>()));
  let change = changes.get(to);
  if (change === undefined) changes.set(to, (change = difference(from, to)));
  return change;
}
