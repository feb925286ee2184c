import type { BadgeRef, Terms } from "../../../game/picks";
import { LIMITS } from "../../../support/limits";
import type { Table } from "../../../support/toml/parse";
import { mergeRules } from "../../reading/numbers";
import type { Quest, WrittenTerms } from "../file/quest-file";

/** All that Mario keeps from one room of a quest to the next. Whatever else a room gives stays in it. */
export class Belongings {
  hearts: number;
  maxHearts: number;
  coins: number;
  slots: number;
  resets: number;
  badges: readonly BadgeRef[] = [];
  /** The ids of the items whose effects he has. */
  powerUp: string | undefined;
  readonly talent: string | undefined;

  // Ranks and bargains change every later room by these.
  rules: Table = {};
  traits = 0;
  haste = 0;

  constructor({ start, heroes }: Quest, hero: string) {
    this.hearts = this.maxHearts = start.hearts;
    this.coins = start.coins;
    this.slots = start.slots;
    this.resets = start.resets;
    this.powerUp = heroes[hero]?.["power-up"];
    this.talent = heroes[hero]?.talent;
  }

  get isHurt(): boolean {
    return this.hearts < this.maxHearts;
  }

  get hasFreeSlot(): boolean {
    return this.badges.length < this.slots;
  }

  /** The ids of all the items whose effects he has. */
  get worn(): string[] {
    const { talent, powerUp, badges } = this;
    return [talent, powerUp, ...badges.map(({ id }) => id)].filter((id) => id !== undefined);
  }

  wears(id: string): boolean {
    return this.badges.some((badge) => badge.id === id);
  }

  /** Whether Mario has all that a cost takes, and lives. */
  canPay(cost: Terms): boolean {
    return (
      Math.min(this.hearts, this.maxHearts - cost.maxHearts) > cost.hearts &&
      this.coins >= cost.coins &&
      this.slots > cost.slots &&
      this.resets >= cost.resets &&
      this.badges.length >= cost.badges
    );
  }

  /** Whether Mario has room for the hearts and the slots of a gain. */
  canUse(gain: Terms): boolean {
    return (gain.hearts === 0 || this.isHurt) && this.slots + gain.slots <= LIMITS.slots;
  }

  /** Takes all of a cost but its badges, which the player must choose. */
  pay(cost: WrittenTerms): void {
    this.maxHearts -= cost.maxHearts;
    this.hearts = Math.min(this.hearts, this.maxHearts) - cost.hearts;
    this.coins = Math.max(0, this.coins - cost.coins);
    this.slots = Math.max(0, this.slots - cost.slots);
    this.resets = Math.max(0, this.resets - cost.resets);
    this.rules = mergeRules(this.rules, cost.rules);
    this.traits += cost.traits;
    this.haste += cost.haste;
  }

  /** Adds a gain, but not its coins and badges, which are handed over. A new heart comes filled. */
  gain(gain: WrittenTerms): void {
    this.maxHearts += gain.maxHearts;
    this.hearts = Math.min(this.maxHearts, this.hearts + gain.maxHearts + gain.hearts);
    this.slots = Math.min(LIMITS.slots, this.slots + gain.slots);
    this.resets += gain.resets;
    this.rules = mergeRules(this.rules, gain.rules);
    this.traits -= gain.traits;
    this.haste -= gain.haste;
  }
}
