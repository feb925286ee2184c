import type { Kind } from "../../game/content/kind";
import type { WorldPlan, ZonePlan } from "../../game/content/plan";
import type { Ability } from "../../game/content/edition";
import { isConsumable, isWearable } from "../../game/roles";
import { Status } from "../../game/status";
import { isTrait } from "../../game/traits";

/** What Mario may come to have in a world. It is an upper bound: he may not reach or afford it all. */
export interface Means {
  /** The hero's own perks, and those of every power-up and badge that he might find or buy. */
  readonly perks: readonly Ability[];
  readonly hasPowerUpOrBadge: boolean;
  /** For each zone, whether a shell, a blast or a switch may remove its bricks. */
  readonly mayBreakBricks: readonly boolean[];
  /**
   * Whether the world file replaces a built-in kind with one that acts like another, such as a
   * "goomba" that is like a Bob-omb. Whatever breeds that kind then brings in something unforeseen.
   */
  readonly redefinesKinds: boolean;
}

const KNOWN = new WeakMap<WorldPlan, Means>();

export function meansOf(plan: WorldPlan): Means {
  const means = KNOWN.get(plan) ?? findMeans(plan);
  KNOWN.set(plan, means);
  return means;
}

function findMeans({ content, zones, pipes }: WorldPlan): Means {
  const kindsIn = ({ placements }: ZonePlan): Kind[] => {
    const kinds = new Set<Kind>();
    for (const { ground, actor, items, holds = "" } of new Set(
      placements.map((it) => it.contents),
    )) {
      for (const kind of [ground, actor, content.items.find(holds), ...items])
        if (kind) kinds.add(kind);
    }
    return [...kinds];
  };
  const any = (kinds: readonly Kind[], capability: Status): boolean =>
    kinds.some(({ prototype }) => prototype.hasCapability(capability));

  const redefined = content.kinds.filter(
    ({ id: name, definition }) =>
      name !== definition.id && content.edition.kinds.some((builtIn) => builtIn.id === name),
  );
  const byZone = zones.map((zone) => [...kindsIn(zone), ...redefined]);
  const placed = byZone.flat();
  const wares = any(placed, Status.Trader) ? content.stock.map(({ kind }) => kind) : [];
  const found = [...placed, ...wares]
    .flatMap((kind) => content.withDrops(kind))
    .flatMap((thing) => ((isConsumable(thing) || isWearable(thing)) && thing.effect) || []);
  const worn = zones.flatMap(({ placements }) =>
    placements.flatMap((it) => it.contents.effects ?? []),
  );
  const effects = [...found, ...worn.filter((effect) => effect.slot && !isTrait(effect))];

  // A boss calls helpers, which may leave shells.
  const breaks = byZone.map((kinds) => any(kinds, Status.BreaksBricks) || any(kinds, Status.Boss));
  // A shell that lies on a pipe changes zones when Mario, having left by another, comes out there.
  const exportsShell = breaks.some((has, zone) => has && (pipes[zone]?.length ?? 0) > 1);
  return {
    perks: [...(content.player.perks ?? []), ...effects],
    hasPowerUpOrBadge: effects.length > 0,
    mayBreakBricks: breaks.map((has) => has || exportsShell),
    redefinesKinds: redefined.length > 0,
  };
}
