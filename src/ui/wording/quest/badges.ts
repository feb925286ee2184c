import { BADGE_FAMILIES } from "../../../game/effects";
import type { BadgeRef, KindRef } from "../../../game/picks";
import { capitalised } from "../names";
import type { Card, CardLine } from "./card";

export const shortBadgeName = ({ appearance }: BadgeRef): string =>
  appearance.name.replace(/ Badge$/, "");

const tagsOf = ({ family, isRare }: BadgeRef): string[] => [
  ...(family ? [family] : []),
  ...(isRare ? ["rare"] : []),
];

/** Gives a badge in one line: "Quake (stomp): a stomp shoves the neighbours". */
export function badgeLine(badge: BadgeRef): CardLine {
  const tags = tagsOf(badge).join(", ");
  const text = `${shortBadgeName(badge)}${tags && ` (${tags})`}: ${badge.appearance.about}`;
  return { text, icon: badge.id };
}

export const ruleLine = ({ id, appearance }: KindRef): CardLine => ({
  text: `${capitalised(appearance.name)}: ${appearance.about}`,
  icon: id,
});

export const badgeCard = (badge: BadgeRef): Card => ({
  title: badge.appearance.name,
  tags: tagsOf(badge),
  emblem: BADGE_FAMILIES.find((family) => family === badge.family) ?? "badge",
  icon: badge.id,
  lines: [{ text: capitalised(badge.appearance.about) }],
  details: [],
});
