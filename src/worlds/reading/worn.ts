import type { Content } from "../../game/content/content";
import type { Kind } from "../../game/content/kind";
import type { Effect } from "../../game/effects";
import { isConsumable, isWearable } from "../../game/roles";
import type { FaultList } from "../../support/toml/fault-list";
import type { KeyPath } from "../../support/toml/positions";
import { unknown } from "../../support/user-text";

/** The effect of a badge, a talent, or a power-up that does not run out. */
function lastingEffectOf({ prototype, numbers }: Kind): Effect | undefined {
  if (isWearable(prototype)) return prototype.effect;
  const effect = isConsumable(prototype) ? prototype.effect : undefined;
  return effect?.slot && numbers.turns === undefined ? effect : undefined;
}

/** Reads what a legend entry says that Mario `wears` from the start. */
export function readWorn(
  {
    actor,
    wears = [],
  }: { actor?: Kind | undefined; wears?: readonly (string | undefined)[] | undefined },
  path: KeyPath,
  content: Content,
  faults: FaultList,
): Effect[] {
  if (actor !== content.hero) {
    faults.add(path, `only Mario wears things: ["mario", { wears = ["vault-badge"] }]`);
    return [];
  }
  const wearable = new Map(content.kinds.map((kind) => [kind.id, lastingEffectOf(kind)]));
  const known = [...wearable.keys()].filter((id) => wearable.get(id));
  const effects = new Set<Effect>();
  for (const id of wears.filter((written) => written !== undefined)) {
    const effect = wearable.get(id);
    if (effect) effects.add(effect);
    else faults.add(path, unknown("badge, talent or lasting power-up", id, known));
  }
  if ([...effects].filter(({ slot }) => slot === "power-up").length > 1)
    faults.add(path, "Mario has only one power-up at a time");
  return [...effects];
}
