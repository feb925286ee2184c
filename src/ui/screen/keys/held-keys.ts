/** Keyboards repeat at least ten times a second, and a quick finger taps about seven. */
export const REPEAT_MS = 120;
/** Most keyboards begin to repeat within 600 ms, and the slowest settings after a second. */
export const FIRST_REPEAT_MS = 1100;

/** Milliseconds since any fixed moment. */
export type Clock = () => number;

export interface KeyTarget {
  confirms(key: string): boolean;
  /** Says whether Mario was hurt. */
  press(key: string): boolean;
}

/**
 * Keeps a held key from confirming anything, and from going on once it has confirmed or hurt.
 * A terminal sends a repeat just as it sends a press, so a repeat shows only by the next one:
 * where it matters, a key that could be either waits to see if one follows. No other key waits.
 */
export class HeldKeys {
  private key: string | undefined;
  /** How often in a row that key has come, and when it last did. */
  private times = 0;
  private heardAt = 0;
  private playedAt = 0;
  private isSpent = false;
  private isWaiting = false;

  constructor(
    private readonly target: KeyTarget,
    private readonly clock: Clock,
  ) {}

  /** The milliseconds until `release` is due, while a key waits. */
  get wait(): number | undefined {
    return this.isWaiting ? Math.max(0, this.heardAt + REPEAT_MS - this.clock()) : undefined;
  }

  /** Plays a key, keeps it waiting or drops it. Says whether it hurt Mario. */
  take(key: string, now: number): boolean {
    if (key !== this.key) this.release();
    const isClose = this.isWaiting || now - this.heardAt <= REPEAT_MS;
    this.skip(key, now);
    if (this.times === 1 || !(this.isSpent || this.target.confirms(key))) return this.play(key);
    // Two close together may be a double tap, but a third is the keyboard's doing.
    this.isWaiting = this.times === 2 || !isClose;
    return false;
  }

  /** A key that is not to be played still shows what is held. */
  skip(key: string, now: number): void {
    // Repeats queue up behind a slow turn, so the time that it took is no pause.
    const pause = now - Math.max(this.heardAt, this.playedAt);
    const isFresh = key !== this.key || (pause > FIRST_REPEAT_MS && !this.isWaiting);
    if (isFresh) this.isSpent = false;
    this.times = isFresh ? 1 : this.times + 1;
    this.key = key;
    this.heardAt = now;
  }

  /** No repeat has followed the waiting key, if there is one, so it was meant. */
  release(): void {
    if (!this.isWaiting || this.key === undefined) return;
    this.isWaiting = false;
    this.play(this.key);
  }

  private play(key: string): boolean {
    const confirms = this.target.confirms(key);
    const hurts = this.target.press(key);
    this.isSpent = confirms || hurts;
    this.playedAt = this.clock();
    return hurts;
  }
}
