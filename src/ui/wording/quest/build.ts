import { isConsumable } from "../../../game/roles";
import { fullSeed } from "../../../playthrough/campaign/campaign";
import type { Playthrough } from "../../../playthrough/playthrough";
import type { View } from "../../../playthrough/view";
import { printable } from "../../../support/user-text";
import { capitalised, count, withHeroName } from "../names";
import { badgeLine, ruleLine, shortBadgeName } from "./badges";
import type { CardLine } from "./card";
import { dealLine } from "./deals";
import { ROOM_RULES } from "./room-rules";

/** Gives the power-up that Mario has, by the name of the item that gave it. */
export function powerUpOf({
  mario,
  content,
}: View): (CardLine & { id: string; name: string }) | undefined {
  const kind = content.kinds.find(
    ({ prototype }) =>
      isConsumable(prototype) &&
      mario.statuses.some(
        ({ effect }) => effect.slot === "power-up" && effect === prototype.effect,
      ),
  );
  if (!kind) return undefined;
  const { appearance } = kind.prototype;
  return {
    ...ruleLine({ id: kind.id, appearance }),
    id: kind.id,
    name: capitalised(appearance.name),
  };
}

export const lacksCharge = (view: View): boolean =>
  view.charges?.now === 0 && powerUpOf(view) !== undefined;

/** Names the throw's button. With no throw on the menu it says what Mario waits for, if anything. */
export function throwLabel(view: View, canThrow: boolean): string | undefined {
  const verb = powerUpOf(view)?.id === "feather" ? "glide" : "throw";
  if (canThrow) return verb;
  if (lacksCharge(view)) return `chain 2 to ${verb}`;
  return verb === "glide" && view.leapIn > 0 ? `glide in ${view.leapIn}` : undefined;
}

export const seedText = ({ plan, seed }: Playthrough): string =>
  `Seed ${printable(fullSeed(plan, seed))}`;

export function slotsText({ level }: View): string {
  const { badges = [], slots = 0 } = level?.quest ?? {};
  return `Badges ${badges.length}/${slots}`;
}

export const wornLines = ({ level }: View): CardLine[] => level?.quest?.badges.map(badgeLine) ?? [];

/** Names the worn badges in one line: "Badges 2/6: Quake, Punt". */
export function wornText(view: View): string {
  const names = view.level?.quest?.badges.map(shortBadgeName) ?? [];
  return `${slotsText(view)}: ${names.join(", ") || "none yet"}`;
}

export function talentLines({ mario: { talent } }: View): CardLine[] {
  if (!talent) return [];
  return [{ text: `Talent${talent.family ? ` (${talent.family})` : ""}: ${talent.about}` }];
}

/** Lists all that Mario has gathered on a quest, each with its rule. */
export function buildLines(view: View): CardLine[] {
  const { mario, coins, resetsLeft, level, content } = view;
  const powerUp = powerUpOf(view);
  const deals = level?.quest?.deals ?? [];
  const has = `Hearts ${mario.hp}/${mario.maxHp}, $${coins}, ${count(resetsLeft, "reset")} left`;
  const lines: CardLine[] = [
    { text: `${mario.appearance.name}, rank ${level?.rank ?? 1}: ${has}`, role: "key" },
    ...talentLines(view),
    ...(powerUp ? [powerUp] : []),
    ...(powerUp && view.charges ? [{ text: ROOM_RULES.charges }] : []),
    { text: slotsText(view), role: "key" },
    ...wornLines(view),
    ...(deals.length > 0 ? [{ text: "Bargains", role: "key" } as const] : []),
    ...deals.map(dealLine),
  ];
  return lines.map((line) => ({ ...line, text: withHeroName(line.text, content) }));
}
