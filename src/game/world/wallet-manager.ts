import { TALLY } from "../../engine/archive";
import type { GameActor, GameArchive } from "../kingdom";
import { Status } from "../status";

/** Mario's account is there before he has an id, and no actor has this one. */
const HERO = 0;

const accountOf = (actor: GameActor): number =>
  actor.hasCapability(Status.Hero) ? HERO : actor.id;

/** A balance for each actor. Whoever has never had a coin has none. */
export class WalletManager {
  private readonly balances = new Map<number, number>();
  /** All that Mario ever collected, spent or not. */
  earned = 0;

  balanceOf(actor: GameActor): number {
    return this.balances.get(accountOf(actor)) ?? 0;
  }

  /** For what an actor starts with, which it has not earned. */
  open(actor: GameActor, coins: number): void {
    this.balances.set(accountOf(actor), coins);
  }

  /** Returns the new balance, as `pay` does. */
  deposit(actor: GameActor, amount: number): number {
    if (accountOf(actor) === HERO) this.earned += amount;
    return this.change(actor, amount);
  }

  pay(actor: GameActor, price: number): number {
    return this.change(actor, -price);
  }

  persist(archive: GameArchive): void {
    const { balances } = this;
    balances.set(HERO, archive.count("coins", balances.get(HERO) ?? 0));
    this.earned = archive.count("earned", this.earned, TALLY);
    const holders = [...balances.keys()].filter((id) => id !== HERO);
    for (const id of archive.counts("holders", holders)) {
      balances.set(id, archive.count(`coinsOf${id}`, balances.get(id) ?? 0));
    }
  }

  private change(actor: GameActor, by: number): number {
    const balance = this.balanceOf(actor) + by;
    if (balance < 0) throw new RangeError(`The ${actor.kind} is $${-balance} short`);
    this.open(actor, balance);
    return balance;
  }
}
