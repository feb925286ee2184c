import { shuffled, type Random } from "../../../engine/random";
import type { BadgeRef } from "../../../game/picks";
import type { Journey, Steps } from "./journey";
import { badgeRef } from "./kind-refs";

export type Rarity = "common" | "rare" | "any";

/** So many badges of a family make an engine. A player must hunt for any more. */
const ENGINE = 3;

/**
 * Draws badges that Mario does not wear. The first is of a family that he has begun, so that a build
 * can grow, and the others are of different families for as long as there are any.
 */
export function drawBadges(
  count: number,
  rarity: Rarity,
  { quest, mario, givenUp }: Journey,
  random: Random,
): BadgeRef[] {
  const { badges, "rare-badges": rare, needs } = quest.pools;
  const isOfUse = (id: string): boolean =>
    !mario.wears(id) &&
    !givenUp.includes(id) &&
    (needs.get(id)?.some((needed) => mario.wears(needed)) ?? true);
  const pools = { common: [badges, rare], rare: [rare, badges], any: [[...badges, ...rare]] };
  // The second pool is drawn from only once the first has run out.
  const [wanted = [], spare = []] = pools[rarity].map((ids) =>
    shuffled(ids, random)
      .filter(isOfUse)
      .map((id) => badgeRef(id, quest)),
  );
  const isFew = ({ family }: BadgeRef): boolean =>
    mario.badges.filter((worn) => worn.family === family).length < ENGINE;
  const begun = random.pick(mario.badges.filter(isFew))?.family;
  const drawn = wanted.filter(({ family }) => begun !== undefined && family === begun).slice(0, 1);
  for (const badge of wanted)
    if (drawn.every(({ family }) => family !== badge.family)) drawn.push(badge);
  return shuffled([...new Set([...drawn, ...wanted, ...spare])].slice(0, count), random);
}

/** Offers some badges, of which Mario takes one or else coins. `purpose` names the draw's dice. */
export function* pickBadge(journey: Journey, rarity: Rarity, purpose = "reward"): Steps {
  const { badges: count, pass: coins } = journey.quest.picks;
  const options = [
    ...drawBadges(count, rarity, journey, journey.dice(purpose)).map(
      (badge) => ({ type: "badge", badge }) as const,
    ),
    { type: "pass", coins } as const,
  ];
  for (;;) {
    const option = yield* journey.ask("badge", options);
    if (option.type === "pass") {
      journey.giveCoins(coins);
      return;
    }
    if (yield* wear(option.badge, journey)) return;
  }
}

/** Puts a badge on. With no slot free Mario gives one up for it, or goes back and gets false. */
export function* wear(badge: BadgeRef, journey: Journey, coins = 0): Steps<boolean> {
  if (!journey.mario.hasFreeSlot) {
    const options = [...giveUpOptions(journey, coins), { type: "back" } as const];
    const option = yield* journey.ask("swap", options, badge);
    if (option.type === "back") return false;
    journey.takeOff(option.badge);
    journey.giveCoins(coins);
  }
  journey.putOn(badge);
  return true;
}

export const giveUpOptions = (
  { mario }: Journey,
  coins: number,
): { type: "give-up"; badge: BadgeRef; coins: number }[] =>
  mario.badges.map((badge) => ({ type: "give-up", badge, coins }));
