import { priceOf, type OpenPick, type PickKind } from "../../../game/picks";
import type { Playthrough } from "../../../playthrough/playthrough";
import type { View } from "../../../playthrough/view";
import { withHeroName } from "../names";
import { badgeLine } from "./badges";
import { powerUpOf, slotsText, talentLines, wornLines, wornText } from "./build";
import type { Card, CardLine } from "./card";
import { detailsOf } from "./option-details";
import { cardOf, priceText } from "./options";

export interface PickEntry extends Card {
  /** The digit that chooses it. */
  readonly key: string;
  readonly cost: string | undefined;
  readonly isAffordable: boolean;
}

/** All that a front end shows of a pick. */
export interface PickMenu {
  readonly title: string;
  /** What the player must know before he reads the options. */
  readonly intro: readonly CardLine[];
  readonly entries: readonly PickEntry[];
  /** What Mario has that bears on the choice, with the rules. It may be empty. */
  readonly wornInFull: readonly CardLine[];
  /** The worn badges in one line. */
  readonly worn: string;
  /** The digit that leaves a shop, which each purchase moves. */
  readonly leaveKey: string | undefined;
}

const TITLES: Readonly<Record<PickKind, string>> = {
  road: "Choose your road",
  badge: "Choose a badge",
  swap: "Give up a badge",
  "power-up": "A new power-up",
  shop: "Toad's house",
  sell: "Sell a badge",
  bargain: "Strike a bargain",
};

export function pickMenu(pick: OpenPick, game: Playthrough): PickMenu {
  const view = game.view();
  const named = (lines: readonly CardLine[]): CardLine[] =>
    lines.map((line) => ({ ...line, text: withHeroName(line.text, view.content) }));
  const entries = pick.options.map((option, index): PickEntry => {
    const card = cardOf(option);
    return {
      ...card,
      lines: named(card.lines),
      details: named(detailsOf(option, view)),
      key: String(index + 1),
      cost: card.price === undefined ? undefined : priceText(card.price, view.coins),
      isAffordable: priceOf(option) <= view.coins,
    };
  });
  const isOnlyWay = pick.kind === "road" && entries.length === 1;
  return {
    title: isOnlyWay ? "There is no way round" : TITLES[pick.kind],
    intro: named(introOf(pick)),
    entries,
    wornInFull: named(bearingOn(pick.kind, view)),
    worn: wornText(view),
    leaveKey: entries.find(
      (_, index) => pick.kind === "shop" && pick.options[index]?.type === "leave",
    )?.key,
  };
}

function introOf({ kind, incoming }: OpenPick): CardLine[] {
  if (incoming)
    return [
      { text: "No slot is free. Make room for:" },
      { ...badgeLine(incoming), role: "treasure" },
    ];
  return kind === "swap" ? [{ text: "The bargain costs a badge." }] : [];
}

/** In a swap or a sale the options are the worn badges, and on the road their names are enough. */
function bearingOn(kind: PickKind, view: View): CardLine[] {
  if (kind === "road" || kind === "swap" || kind === "sell") return [];
  const powerUp = powerUpOf(view);
  const worn = wornLines(view);
  const isFull = worn.length >= (view.level?.quest?.slots ?? Infinity);
  const heading = slotsText(view) + (isFull ? ": a new one replaces one of these" : "");
  const held = powerUp && { ...powerUp, text: `Mario has the ${powerUp.text}` };
  return [
    ...(held && (kind === "power-up" || worn.length === 0) ? [held] : []),
    ...(worn.length === 0 ? talentLines(view) : []),
    { text: heading, role: "key" },
    ...worn,
  ];
}

/** Says how to take the highlighted option, or else how to highlight one. */
export function pickPrompt(
  { entries, leaveKey }: PickMenu,
  highlighted?: PickEntry,
  isTouched = false,
): string {
  if (highlighted && !highlighted.isAffordable) return `That costs ${highlighted.cost ?? ""}.`;
  if (isTouched)
    return highlighted ? "Tap it again to take it." : "Tap to look, and again to take.";
  if (highlighted) return `Press ${highlighted.key} again, or Enter, to take it.`;
  const leave = leaveKey ? ` Leave is now ${leaveKey}.` : "";
  return `Press ${entries.length > 1 ? `1 to ${entries.length}` : "1"} to look, and again to take.${leave}`;
}
