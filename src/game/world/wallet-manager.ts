import { TALLY } from "../../engine/archive";
import { Status } from "../status";
import type { GameActor, GameArchive } from "../types";

/** Mario needs an account before he has an id, so his is filed under 0, which is no actor's id. */
const HERO = 0;

const accountOf = (actor: GameActor): number =>
  actor.hasCapability(Status.Hero) ? HERO : actor.id;

/** Keeps a balance of coins for each actor. An actor without an account has none. */
export class WalletManager {
  private readonly balances = new Map<number, number>();
  /** All that Mario ever collected, spent or not. */
  earned = 0;

  balanceOf(actor: GameActor): number {
    return this.balances.get(accountOf(actor)) ?? 0;
  }

  /** Sets the coins that an actor starts with, which do not count as earned. */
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
