import { DIRECTIONS, type Direction } from "../../engine/geometry";
import type { Content } from "../../game/content/content";
import {
  isActorKind,
  isGroundKind,
  isItemKind,
  type ActorKind,
  type GroundKind,
  type ItemKind,
  type Kind,
} from "../../game/content/kind";
import type { Effect } from "../../game/effects";
import { canBeHidden, hasHeading, isBreeder, isContainer, isOriented } from "../../game/roles";
import { Status } from "../../game/status";
import { traitFits } from "../../game/traits";
import { LIMITS } from "../../support/limits";
import type { FaultList } from "../../support/toml/fault-list";
import { isTable } from "../../support/toml/parse";
import type { KeyPath } from "../../support/toml/positions";
import { A_WORD, aList, aText, aWholeNumber, oneOf } from "../../support/toml/schemas";
import { unknown } from "../../support/user-text";
import { readWorn } from "./worn";

export interface LegendEntry {
  ground?: GroundKind | undefined;
  actor?: ActorKind | undefined;
  items: ItemKind[];
  effects?: readonly Effect[] | undefined;
  wears?: readonly (string | undefined)[] | undefined;
  text?: string | undefined;
  to?: string | undefined;
  facing?: Direction | undefined;
  holds?: string | undefined;
  breeds?: string | undefined;
  wave?: number | undefined;
  trait?: string | undefined;
}

const SIGN_EXAMPLE = `["sign", { text = "Keep out" }]`;
const OPTIONS = {
  text: aText(LIMITS.textLength),
  to: aText(LIMITS.nameLength),
  holds: A_WORD,
  wears: aList(A_WORD, LIMITS.pile),
  breeds: A_WORD,
  wave: aWholeNumber(1, LIMITS.ruleValue),
  facing: oneOf(DIRECTIONS),
  trait: A_WORD,
};

export function readEntry(
  parts: readonly unknown[],
  path: KeyPath,
  content: Content,
  faults: FaultList,
): LegendEntry {
  const entry: LegendEntry = { items: [] };
  const before = faults.count;
  const addNamed = (written: string): string | undefined => {
    const kind = content.findKind(written.trim().toLowerCase());
    return kind
      ? addKind(entry, kind)
      : unknown(
          "kind",
          written,
          content.kinds.map(({ id }) => id),
        );
  };
  parts.forEach((part, index) => {
    if (faults.isFull) return;
    const place = [...path, index];
    if (isTable(part)) {
      if (entry.trait && "trait" in part) faults.add(place, "an enemy has one trait at most");
      Object.assign(entry, faults.fields(OPTIONS, part, place));
    } else {
      const fault = typeof part === "string" ? addNamed(part) : "a kind goes in quotes";
      if (fault) faults.add(place, fault);
    }
  });
  const fault =
    parts.length === 0
      ? "a legend entry must name a kind"
      : (whyPartsClash(entry) ??
        whyFacingIsWrong(entry) ??
        whyHoldsIsWrong(entry, content) ??
        whyWaveIsWrong(entry) ??
        whyBreedsIsWrong(entry, content) ??
        giveTrait(entry, content));
  if (fault && faults.count === before) faults.add(path, fault);
  if (entry.wears && faults.count === before)
    entry.effects = readWorn(entry, path, content, faults);
  return entry;
}

/** Adds a kind to a legend entry, or returns the reason why it cannot be added. */
export function addKind(entry: LegendEntry, kind: Kind): string | undefined {
  if (isGroundKind(kind)) {
    if (entry.ground) return `two grounds on one tile: ${entry.ground.id}, ${kind.id}`;
    entry.ground = kind;
  } else if (isActorKind(kind)) {
    if (entry.actor) return `two actors on one tile: ${entry.actor.id}, ${kind.id}`;
    entry.actor = kind;
  } else if (isItemKind(kind) && entry.items.push(kind) > LIMITS.pile) {
    return `a legend entry holds more than the limit of ${LIMITS.pile} items`;
  }
  return undefined;
}

/** Gives an entry's enemy the trait that the entry names, or returns the reason why it cannot. */
function giveTrait(entry: LegendEntry, { edition }: Content): string | undefined {
  const { actor, trait: written } = entry;
  if (written === undefined) return undefined;
  if (!edition.traits) return `${edition.name} has no traits`;
  const trait = edition.traits.find(({ name }) => name === written);
  if (!trait)
    return unknown(
      "trait",
      written,
      edition.traits.map(({ name }) => name),
    );
  if (!actor) return `only an enemy has a trait: ["goomba", { trait = "winged" }]`;
  if (!traitFits(trait, actor))
    return `${actor.id} cannot be ${trait.name}: ${trait.whyUnfit(actor.prototype) ?? ""}`;
  entry.effects = [trait];
  return undefined;
}

function whyPartsClash({ ground, actor, text, to }: LegendEntry): string | undefined {
  const is = (kind: Kind | undefined, capability: Status): boolean =>
    kind?.prototype.hasCapability(capability) ?? false;
  if (is(ground, Status.NeedsText) && !text) return `a sign needs a text: ${SIGN_EXAMPLE}`;
  if (text && !is(ground, Status.NeedsText)) return `only a sign has a text: ${SIGN_EXAMPLE}`;
  if (to && !is(ground, Status.Warps))
    return `only a pipe leads to a zone: ["warp-pipe", { to = "Cave" }]`;
  if (
    is(ground, Status.Warps) &&
    actor &&
    !is(actor, Status.Hero) &&
    !is(actor, Status.LivesInPipe)
  ) {
    return `only Mario or its plant may stand on a pipe, not ${actor.id}`;
  }
  return undefined;
}

function whyFacingIsWrong({ ground, actor, facing }: LegendEntry): string | undefined {
  if (!facing) return undefined;
  if (ground && isOriented(ground.prototype)) {
    const { glyphs } = ground.prototype;
    return glyphs[facing]
      ? undefined
      : `${ground.id} faces one of ${Object.keys(glyphs).join(", ")}`;
  }
  return actor && hasHeading(actor.prototype)
    ? undefined
    : "only a bullet has a facing, or a Fuzzy, a fire bar or a conveyor";
}

function whyHoldsIsWrong(
  { ground, holds }: LegendEntry,
  { kinds, items }: Content,
): string | undefined {
  if (holds === undefined) return undefined;
  if (!ground || !isContainer(ground.prototype))
    return `only a ? block holds an item: ["question-block", { holds = "fire-flower" }]`;
  const item = items.find(holds);
  if (!item)
    return unknown(
      "item",
      holds,
      kinds.filter(isItemKind).map(({ id }) => id),
    );
  return canBeHidden(item)
    ? undefined
    : `a ${item.prototype.hasCapability(Status.UnlocksHandcuffs) ? "key" : item.id} cannot be hidden in a block: the player must see what he needs`;
}

/** Whether a kind is an enemy that can be put down on plain ground while a game goes on. */
const canArrive = ({ prototype }: ActorKind): boolean =>
  prototype.hasCapability(Status.Hostile) &&
  ![Status.Boss, Status.LivesInPipe, Status.LivesInLava].some((it) => prototype.hasCapability(it));

function whyWaveIsWrong({ actor, wave }: LegendEntry): string | undefined {
  return wave === undefined || (actor && canArrive(actor))
    ? undefined
    : `only an enemy that is no boss, and needs no pipe or lava, comes in a wave: ["goomba", { wave = 1 }]`;
}

function whyBreedsIsWrong({ actor, breeds }: LegendEntry, { kinds }: Content): string | undefined {
  if (breeds === undefined) return undefined;
  if (!actor || !isBreeder(actor.prototype))
    return `only a nest breeds: ["nest", { breeds = "koopa" }]`;
  const broods = kinds
    .filter(isActorKind)
    .filter((kind) => canArrive(kind) && !isBreeder(kind.prototype))
    .map(({ id }) => id);
  return broods.includes(breeds) ? undefined : unknown("brood", breeds, broods);
}
