import { Item } from "../../../engine/item";
import { defineKind, type KindDefinition } from "../../../game/content/kind";
import type { BadgeFamily, Effect } from "../../../game/effects";
import { isWearable, type Wearable } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { Config, GameActor, MarioTypes, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import type { Perk, PerkRule } from "../rules/perk";

/** An item that Mario puts on as soon as it is his, and wears for good. */
class Badge extends Item<MarioTypes> implements Wearable {
  readonly effect: Effect;

  constructor(config: Config & { readonly effect: Effect }) {
    super(config);
    this.effect = config.effect;
  }

  isInStock({ effects }: GameActor): boolean {
    return !effects.some(({ effect }) => effect === this.effect);
  }

  /** The badges that lie in one zone are a choice: taking one makes the others fade. */
  putOn(world: AdventureWorld, foundOn?: Tile): void {
    world.mario.gainEffect(this.effect);
    world.report({ type: "badge-gained", badge: this.effect.name });
    for (const tile of foundOn?.map.alteredLocations() ?? []) {
      for (const item of tile.items.filter(isWearable)) {
        tile.removeItem(item);
        world.report({ type: "faded", item: item.kind });
      }
    }
  }
}

interface BadgeSpec extends PerkRule {
  readonly family: BadgeFamily;
  /** The letter that names it in a hotkey. One that has none is put on by stepping on it. */
  readonly letter?: string;
  readonly slot?: "badge" | "talent";
}

/** Defines a badge, or a hero's talent, which is worn as a badge is but does not count as one. */
export function defineBadge({ letter, slot = "badge", ...rule }: BadgeSpec): KindDefinition {
  const { name, about } = rule;
  const title = slot === "badge" ? `${name} badge` : `${rule.family} talent`;
  const effect: Effect & Perk = { grants: [], ...rule, slot };
  return defineKind(Badge, {
    id: `${name}-${slot}`,
    glyph: "@",
    ...(letter && { letter }),
    name: title.replace(/\b\w/g, (initial) => initial.toUpperCase()),
    shortName: name,
    tone: "treasure",
    capabilities: letter ? [Status.Badge] : [Status.Badge, Status.AutoPickUp],
    about,
    configure: () => ({ effect }),
  });
}

/** Tells the player that what follows is this badge's doing. */
export function reportBadge({ name }: PerkRule, world: AdventureWorld): void {
  world.report({ type: "badge-worked", badge: name });
}
