import { Item } from "../../engine/item";
import type { Effect } from "../effects";
import type { GameActor, Kingdom, Tile, Traits } from "../kingdom";
import { isWearable, type Rationed, type Wearable } from "../roles/item-roles";
import type { MarioWorld } from "../world/mario-world";

/** Put on as soon as it is Mario's, and never carried. Those that lie in one zone are a choice. */
export abstract class Badge extends Item<Kingdom> implements Rationed, Wearable {
  readonly effect: Effect;

  constructor(traits: Traits & { readonly effect: Effect }) {
    super(traits);
    this.effect = traits.effect;
  }

  isInStock({ spells }: GameActor): boolean {
    return !spells.some(({ effect }) => effect === this.effect);
  }

  putOn(world: MarioWorld, foundOn?: Tile): void {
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
