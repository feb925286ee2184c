import type { Reward, RoadOption, RoomEnemy, RoomSummary, Ware } from "../../../game/picks";
import { capitalised, plural } from "../names";
import { badgeLine, ruleLine, shortBadgeName } from "./badges";
import type { Card, CardLine, Emblem } from "./card";
import { dealLine } from "./deals";
import { goalName, goalRule } from "./goal-rules";

const PRIZES = {
  badges: ["a badge", "badge"],
  "rare-badges": ["a rare badge", "badge"],
  heart: ["a heart (coins if full)", "heart"],
  "heart-and-badges": ["a heart and a badge", "boss"],
  nothing: ["the end of the quest", "heart"],
} as const satisfies Record<string, readonly [string, Emblem]>;

export function prizeOf(reward: Reward): { text: string; emblem: Emblem; icon?: string } {
  if (reward.type === "coins") return { text: `$${reward.coins}`, emblem: "coins" };
  if (reward.type === "power-up") {
    const { id, appearance } = reward.powerUp;
    return { text: appearance.name, emblem: "power-up", icon: id };
  }
  const [text, emblem] = PRIZES[reward.type];
  return { text, emblem };
}

function enemyLine({ id, appearance, trait, count }: RoomEnemy): CardLine {
  const name = `${trait ? `${trait} ` : ""}${count > 1 ? plural(appearance.name) : appearance.name}`;
  return { text: count > 1 ? `${count} ${name}` : capitalised(name), icon: id };
}

function roomCard({ tier, name, goal, enemies: all }: RoomSummary, reward: Reward): Card {
  const { text, ...picture } = prizeOf(reward);
  // A boss, who alone has a proper name, comes first.
  const enemies = all.toSorted(
    (a, b) => Number(!a.appearance.pronoun) - Number(!b.appearance.pronoun),
  );
  const kinds = new Map(enemies.map((enemy) => [enemy.id, enemy]));
  return {
    title: goalName(goal),
    tags: [tier === "fortress" ? "FORTRESS" : name],
    ...picture,
    lines: [{ text: `Prize: ${text}`, role: "treasure" }, ...enemies.map(enemyLine)],
    details: [
      ...(tier === "fortress" ? [{ text: FORTRESS_RULE, role: "danger" } as const] : []),
      // A boss's own rule says more than his goal's does.
      ...(goal === "boss" ? [] : [{ text: goalRule(goal), role: "good" } as const]),
      ...[...kinds.values()].map(ruleLine),
      ...(reward.type === "power-up" ? [ruleLine(reward.powerUp)] : []),
    ],
  };
}

export const FORTRESS_RULE = "A FORTRESS is a much harder room, whose prize is a rare badge";

export const HEART_RULE = "Heals one heart";
export const SLOT_RULE = "Room for one more badge, for good";

function wareLines(ware: Ware): [brief: CardLine, rule: CardLine] {
  const price = `$${ware.price}`;
  if (ware.type === "heart") return [{ text: `Heart ${price}` }, { text: HEART_RULE }];
  if (ware.type === "slot") return [{ text: `Badge slot ${price}` }, { text: SLOT_RULE }];
  const [name, rule] =
    ware.type === "badge"
      ? [shortBadgeName(ware.badge), badgeLine(ware.badge)]
      : [capitalised(ware.powerUp.appearance.name), ruleLine(ware.powerUp)];
  return [{ text: `${name} ${price}`, icon: rule.icon }, rule];
}

/** Words a stop that the road can lead to. */
export function stopCard(stop: RoadOption): Card {
  if (stop.type === "room") return roomCard(stop.room, stop.reward);
  if (stop.type === "bargain")
    return {
      title: "A bargain",
      tags: ["no fight"],
      emblem: "deal",
      lines: stop.deals.map(({ name }, index) => ({ text: index > 0 ? `or ${name}` : name })),
      details: stop.deals.map(dealLine),
    };
  const wares = stop.wares.map(wareLines);
  return {
    title: stop.name,
    tags: ["no fight"],
    emblem: "shop",
    lines: wares.map(([brief]) => brief),
    details: wares.flatMap(([{ icon }, rule]) => (icon ? rule : [])),
  };
}
