import { TALLY } from "../../engine/archive";
import type { GameArchive } from "../kingdom";

export const OUTCOMES = ["playing", "won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** How the game stands. */
export class Standing {
  outcome: Outcome = "playing";
  causeOfDeath: string | undefined = undefined;
  enemiesDefeated = 0;

  persist(archive: GameArchive): void {
    this.outcome = archive.word("outcome", this.outcome, OUTCOMES) ?? "playing";
    this.causeOfDeath = archive.word("causeOfDeath", this.causeOfDeath);
    this.enemiesDefeated = archive.count("enemiesDefeated", this.enemiesDefeated, TALLY);
  }
}
