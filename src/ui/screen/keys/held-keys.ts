import type { Clock } from "../../../support/clock";

/** Keyboards repeat at least ten times a second, and a quick finger taps about seven. */
export const REPEAT_MS = 120;
/** Most keyboards begin to repeat within 600 ms, and the slowest settings after a second. */
export const FIRST_REPEAT_MS = 1100;

export interface KeyTarget {
  confirms(key: string): boolean;
  /** Plays a key, and says whether Mario was hurt. */
  press(key: string): boolean;
}

/**
 * Keeps a held key from answering a question, and stops its repeats once it has answered one or
 * hurt Mario. A terminal sends a repeat just as it sends a press, so the only sign of a repeat is
 * that another follows at once. In those two cases the key therefore waits briefly to see if one
 * does. Every other key is played at once.
 */
export class HeldKeys {
  private key: string | undefined;
  /** How many times in a row that key has arrived. */
  private timesInARow = 0;
  private receivedAt = 0;
  private playedAt = 0;
  /** Whether the key last answered a question or hurt Mario, so that its repeats must not play. */
  private blocksRepeats = false;
  private isWaiting = false;

  constructor(
    private readonly target: KeyTarget,
    private readonly clock: Clock,
  ) {}

  /** The milliseconds until `release` should be called, or undefined if no key is waiting. */
  get wait(): number | undefined {
    return this.isWaiting ? Math.max(0, this.receivedAt + REPEAT_MS - this.clock()) : undefined;
  }

  /** Plays a key, keeps it waiting or drops it. Says whether it hurt Mario. */
  take(key: string, now: number): boolean {
    if (key !== this.key) this.release();
    const isClose = this.isWaiting || now - this.receivedAt <= REPEAT_MS;
    this.skip(key, now);
    if (this.timesInARow === 1 || !(this.blocksRepeats || this.target.confirms(key)))
      return this.play(key);
    // Two close together may be a double tap, but a third is the keyboard's doing.
    this.isWaiting = this.timesInARow === 2 || !isClose;
    return false;
  }

  /** Records a key without playing it, since even a dropped key shows which one is held. */
  skip(key: string, now: number): void {
    // Repeats queue up behind a slow turn, so the time that it took is no pause.
    const pause = now - Math.max(this.receivedAt, this.playedAt);
    const isFresh = key !== this.key || (pause > FIRST_REPEAT_MS && !this.isWaiting);
    if (isFresh) this.blocksRepeats = false;
    this.timesInARow = isFresh ? 1 : this.timesInARow + 1;
    this.key = key;
    this.receivedAt = now;
  }

  /** Plays the waiting key, if there is one. No repeat has followed it, so it was a real press. */
  release(): void {
    if (!this.isWaiting || this.key === undefined) return;
    this.isWaiting = false;
    this.play(this.key);
  }

  private play(key: string): boolean {
    const confirms = this.target.confirms(key);
    const hurts = this.target.press(key);
    this.blocksRepeats = confirms || hurts;
    this.playedAt = this.clock();
    return hurts;
  }
}
