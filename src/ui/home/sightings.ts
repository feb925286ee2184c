import * as v from "valibot";
import type { Tone } from "../../game/appearance";
import type { ZonePlan } from "../../game/content/plan";
import type { Playthrough } from "../../playthrough/playthrough";
import type { Visible } from "../../playthrough/tile-view";
import { THEMES } from "../colour/themes";
import { starring } from "../wording/names";
import { uiOf } from "../editions/ui-of";

/** A kind as it was met. It is kept whole, because a world's own kinds are in no edition. */
export const Sighting = v.object({
  edition: v.string(),
  kind: v.string(),
  sort: v.picklist(["actor", "item", "ground"]),
  glyph: v.string(),
  tone: v.fallback(
    v.custom<Tone>((tone) => Object.keys(THEMES["high-contrast"].ink).includes(String(tone))),
    "stone",
  ),
  name: v.string(),
  about: v.string(),
  /** Its numbers in the world where it was last met, in words. */
  numbers: v.string(),
});
export type Sighting = v.InferOutput<typeof Sighting>;

/** What has been met of one edition. */
export interface Chapter {
  readonly edition: string;
  readonly met: readonly Sighting[];
  /** How many of its kinds have not been. */
  readonly unmet: number;
}

/** Watches one game for kinds that it has not shown before. */
export class Lookout {
  private readonly seen = new Set<string>();
  private zone: ZonePlan | undefined;

  constructor(private readonly game: Playthrough) {}

  news(): Sighting[] {
    const view = this.game.view();
    const zone = this.game.plan.zones[view.depth];
    const sightings: Sighting[] = [];
    const see = ({ kind }: Visible): void => {
      if (this.seen.has(kind)) return;
      sightings.push(...this.sightingOf(kind));
      this.seen.add(kind);
    };
    [view.mario, ...view.actors, ...view.inventory].forEach(see);
    for (const { ground, items } of view.features) {
      see(ground);
      items.forEach(see);
    }
    // The terrain costs the zone's whole area, and never changes.
    if (zone !== this.zone) new Set(zone?.grounds).forEach(see);
    this.zone = zone;
    return sightings;
  }

  private sightingOf(kind: string): Sighting[] {
    const { content } = this.game;
    const met = content.named(kind);
    if (!met) return [];
    const { appearance } = met.specimen;
    const { glyph, tone, name } = appearance;
    const sort = content.actors.find(kind) ? "actor" : content.items.find(kind) ? "item" : "ground";
    const about = starring(appearance.about, content);
    const numbers = uiOf(content).wording.numbers(met.numbers);
    return [{ edition: content.edition.name, kind, sort, glyph, tone, name, about, numbers }];
  }
}
