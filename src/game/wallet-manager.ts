import type { GameArchive } from "./kingdom";

/** Mario's coins. Nobody else trades, so one balance is all there is to keep. */
export class WalletManager {
  private earnings = 0;

  constructor(private coins: number) {}

  get balance(): number {
    return this.coins;
  }

  /** All that was ever collected, spent or not. */
  get earned(): number {
    return this.earnings;
  }

  deposit(amount: number): void {
    this.coins += amount;
    this.earnings += amount;
  }

  pay(price: number): void {
    if (price > this.coins) throw new RangeError(`$${this.coins} cannot pay $${price}`);
    this.coins -= price;
  }

  persist(archive: GameArchive): void {
    this.coins = archive.count("coins", this.coins);
    this.earnings = archive.count("earned", this.earnings);
  }
}
