import * as v from "valibot";
import type { Tone } from "../../game/appearance";
import type { Content } from "../../game/content/content";
import type { ZonePlan } from "../../game/content/plan";
import type { Playthrough } from "../../playthrough/playthrough";
import type { Visible } from "../../playthrough/tile-view";
import { effectOf } from "../../worlds/quests/road/kind-refs";
import { THEMES } from "../colour/themes";
import { uiOf } from "../editions/ui-of";
import { figureOfKind, sortOf } from "../sprites/board";
import { iconOf, type TilePicture } from "../sprites/tile";
import { withHeroName } from "../wording/names";
import { questMeetings, type MetRule } from "./quest-meetings";

/** A kind that the player has met. Its text is stored too, since a world file can define kinds. */
export const GuideEntry = v.object({
  edition: v.string(),
  kind: v.string(),
  sort: v.picklist(["actor", "item", "ground", "trait", "goal"]),
  glyph: v.string(),
  tone: v.fallback(
    v.custom<Tone>((tone) =>
      Object.keys(THEMES["high-contrast"].foreground).includes(String(tone)),
    ),
    "stone",
  ),
  name: v.string(),
  about: v.string(),
  /** The kind's numbers in the world where it was last met, such as "HP 20". */
  numbers: v.string(),
  /** The built-in kind or the hero whose sprite it has. Entries of older releases lack it. */
  model: v.optional(v.string()),
  /** A world file's own kind is dyed in a tone or by its glyph, or has the rows of its own sprite. */
  dye: v.optional(v.picklist(["tone", "glyph"])),
  sprite: v.optional(v.string()),
});
export type GuideEntry = v.InferOutput<typeof GuideEntry>;

/** A trait and a goal are rules, with no tile of their own. */
export const isKind = ({ sort }: GuideEntry): boolean => sort !== "trait" && sort !== "goal";

export function pictureOf(entry: GuideEntry): TilePicture {
  const { kind, sort, glyph, tone, model = kind, dye, sprite } = entry;
  const own = dye && { glyph, tone: dye === "tone" ? tone : undefined, sprite: sprite?.split(" ") };
  return iconOf({ place: "meadow", [sort]: { kind: model, own } });
}

/** The part of the guide for one edition. */
export interface GuideChapter {
  readonly edition: string;
  readonly met: readonly GuideEntry[];
  /** How many of the edition's kinds the player has yet to meet. */
  readonly unmet: number;
  readonly prefersPictures: boolean;
}

function ruleEntry(rule: MetRule, content: Content): GuideEntry {
  const about = withHeroName(rule.about, content);
  return { edition: content.edition.name, ...rule, about, glyph: "-", tone: "stone", numbers: "" };
}

/** Watches one game for kinds that it has not shown before. */
export class KindTracker {
  private readonly seen = new Set<string>();
  private zone: ZonePlan | undefined;

  constructor(private readonly game: Playthrough) {}

  newEntries(): GuideEntry[] {
    const view = this.game.view();
    const zone = this.game.plan.zones[view.depth];
    const entries: GuideEntry[] = [];
    const see = ({ kind }: Pick<Visible, "kind">): void => {
      if (this.seen.has(kind)) return;
      entries.push(...this.entryFor(kind));
      this.seen.add(kind);
    };
    [view.mario, ...view.actors, ...view.inventory].forEach(see);
    // A badge that was picked from a menu has never lain on the map.
    for (const effect of [...view.mario.badges, view.mario.talent]) {
      if (effect) see({ kind: `${effect.name}-${effect.slot ?? ""}` });
    }
    for (const { ground, items } of view.features) {
      see(ground);
      items.forEach(see);
    }
    const { kinds, rules } = questMeetings(view);
    for (const kind of kinds) see({ kind });
    for (const rule of rules) {
      const key = `${rule.sort} ${rule.kind}`;
      if (!this.seen.has(key)) entries.push(ruleEntry(rule, view.content));
      this.seen.add(key);
    }
    // A zone's terrain is large and never changes, so it is scanned only on entering.
    if (zone !== this.zone) new Set(zone?.grounds).forEach(see);
    this.zone = zone;
    return entries;
  }

  private entryFor(kind: string): GuideEntry[] {
    const { content } = this.game;
    const met = content.findKind(kind);
    if (!met) return [];
    const { appearance } = met.prototype;
    const { glyph, tone, name } = appearance;
    const sort = sortOf(met);
    const about = withHeroName(appearance.about, content);
    const family = effectOf(met)?.family;
    const numbers = family ? `${family} family` : uiOf(content).wording.numbers(met.numbers);
    const { kind: model, own } = figureOfKind(kind, content);
    const dye = own && (own.tone ? "tone" : "glyph");
    const looks = { glyph, tone, model, dye, sprite: own?.sprite?.join(" ") } as const;
    return [{ edition: content.edition.name, kind, sort, name, about, numbers, ...looks }];
  }
}
