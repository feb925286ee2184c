import {
  priceOf,
  type BadgeRef,
  type OpenPick,
  type PickOption,
  type Reward,
  type RoomSummary,
  type Terms,
  type Ware,
} from "../game/picks";
import type { View } from "../playthrough/view";
import { NO_BADGES } from "./names";
import type { Advice, Reason } from "./reasons";

// The bot cannot try a pick on a copy, since what follows is hidden. It weighs each option in coins.

const BADGE = 50;
const RARE_BONUS = 15;
/** A badge is worth this much more for each other badge of its family that Mario wears. */
const FAMILY_BONUS = 8;
const PREFERRED_BONUS = 100;
/** A heart that brings Mario from one to two. Each further heart is worth less. */
const HEART = 120;
const SLOT = 130;
const RESET = 30;
/** The bot cannot read what a bargain does to the rules, and takes it to be worth this much. */
const RULE_CHANGE = 40;
const ENEMY = 1;
const FORTRESS = 25;
/** Spare coins buy little, so a price counts for only this share. */
const PRICE_SHARE = 0.2;

const REASONS: Partial<Record<PickOption["type"], Reason>> = {
  room: "best-stop",
  shop: "best-stop",
  bargain: "best-stop",
  badge: "best-badge",
  "give-up": "weakest-badge",
  heart: "heal",
  slot: "best-badge",
  deal: "good-deal",
};

/** Chooses the option that is worth most. `prefer` names a family of badges, or is "none". */
export function choosePick({ kind, options }: OpenPick, view: View, prefer?: string): Advice {
  // The bot never sells, but a player may ask for a hint while the list of his badges is open.
  if (kind === "sell")
    return adviceFor(
      options.findIndex(({ type }) => type === "back"),
      options,
    );
  const evaluator = new PickEvaluator(view, prefer);
  const values = options.map((option) =>
    priceOf(option) > view.coins ? -Infinity : evaluator.valueOf(option),
  );
  return adviceFor(values.indexOf(Math.max(...values)), options);
}

const adviceFor = (index: number, options: readonly PickOption[]): Advice => ({
  id: `choose:${index + 1}`,
  reason: REASONS[options[index]?.type ?? "leave"] ?? "no-use",
});

class PickEvaluator {
  private readonly worn: readonly BadgeRef[];
  private readonly freeSlots: number;

  constructor(
    private readonly view: View,
    private readonly prefer: string | undefined,
  ) {
    const { badges = [], slots = 0 } = view.level?.quest ?? {};
    this.worn = badges;
    this.freeSlots = slots - badges.length;
  }

  valueOf(option: PickOption): number {
    switch (option.type) {
      case "room":
        return this.rewardValue(option.reward) - this.riskOf(option.room);
      case "shop":
        return this.shopValue(option.wares);
      case "bargain":
        return Math.max(0, ...option.deals.map((deal) => this.valueOf({ type: "deal", deal })));
      case "badge":
        return this.gainFrom(this.badgeValue(option.badge)) - PRICE_SHARE * priceOf(option);
      case "heart":
        return this.heartValue - PRICE_SHARE * option.price;
      case "slot":
        return (this.freeSlots === 0 ? this.slotValue : 0) - PRICE_SHARE * option.price;
      case "deal":
        return this.gainValue(option.deal.gain) - this.costValue(option.deal.cost);
      case "give-up":
        return -this.badgeValue(option.badge);
      case "pass":
        return PRICE_SHARE * option.coins;
      case "leave":
        return 0;
      // Each hero's own power-up suits him, and going back could go on for ever.
      case "power-up":
      case "sell":
      case "back":
        return -Infinity;
    }
  }

  private get heartValue(): number {
    const { hp, maxHp } = this.view.mario;
    return hp < maxHp ? HEART / hp : 0;
  }

  private get slotValue(): number {
    return this.prefer === NO_BADGES ? 0 : SLOT;
  }

  private badgeValue({ id, family, isRare }: BadgeRef): number {
    const kin = this.worn.filter((other) => other.family === family && other.id !== id);
    const isPreferred = family !== undefined && family === this.prefer;
    return (
      BADGE +
      FAMILY_BONUS * kin.length +
      (isRare ? RARE_BONUS : 0) +
      (isPreferred ? PREFERRED_BONUS : 0)
    );
  }

  private get weakestValue(): number {
    return Math.min(...this.worn.map((badge) => this.badgeValue(badge)));
  }

  /** What a badge of some value adds, once the weakest has made room for it. */
  private gainFrom(value: number): number {
    if (this.prefer === NO_BADGES) return -1;
    return this.freeSlots > 0 ? value : value - this.weakestValue;
  }

  /** Guesses what a pick will add before its badges are known. */
  private pickValue(isRare: boolean): number {
    const hoped = BADGE + FAMILY_BONUS * Math.min(this.worn.length, 2) + (isRare ? RARE_BONUS : 0);
    const preferred = this.prefer === undefined ? 0 : PREFERRED_BONUS / 4;
    return Math.max(0, this.gainFrom(hoped + preferred));
  }

  private rewardValue(reward: Reward): number {
    if (reward.type === "coins") return 2 * PRICE_SHARE * reward.coins;
    if (reward.type === "heart") return this.heartValue;
    const isRare = reward.type === "rare-badges";
    return isRare || reward.type === "badges" ? this.pickValue(isRare) : 0;
  }

  private riskOf({ tier, enemies }: RoomSummary): number {
    const bodies = enemies.reduce((sum, { count, trait }) => sum + count * (trait ? 2 : 1), 0);
    const { hp, maxHp } = this.view.mario;
    return ((ENEMY * bodies + (tier === "fortress" ? FORTRESS : 0)) * maxHp) / hp;
  }

  /** Adds up the best wares that Mario's coins reach. */
  private shopValue(wares: readonly Ware[]): number {
    let { coins } = this.view;
    let sum = 0;
    for (const ware of wares.toSorted((a, b) => this.valueOf(b) - this.valueOf(a))) {
      if (ware.price > coins || this.valueOf(ware) <= 0) continue;
      coins -= ware.price;
      sum += this.valueOf(ware);
    }
    return sum;
  }

  private gainValue(gain: Terms): number {
    return (
      Math.min(gain.hearts, this.view.mario.maxHp - this.view.mario.hp) * this.heartValue +
      gain.slots * this.slotValue +
      gain.badges * this.pickValue(false) +
      gain.rareBadges * this.pickValue(true) +
      this.plainValue(gain)
    );
  }

  private costValue(cost: Terms): number {
    const heart = HEART / Math.max(1, this.view.mario.hp - 1);
    const badges = cost.badges > 0 ? cost.badges * this.weakestValue : 0;
    return cost.hearts * heart + cost.slots * this.slotValue + badges + this.plainValue(cost);
  }

  /** Values the terms that are worth the same as a gain and as a cost. */
  private plainValue({ maxHearts, coins, resets, about }: Terms): number {
    return maxHearts * HEART + coins * PRICE_SHARE + resets * RESET + (about ? RULE_CHANGE : 0);
  }
}
