import { TALLY } from "../../engine/archive";
import type { GameArchive } from "../types";

export const OUTCOMES = ["playing", "won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Whether the game is won or lost, and what its summary tells. */
export class GameResult {
  outcome: Outcome = "playing";
  causeOfDeath: string | undefined = undefined;
  enemiesDefeated = 0;
  /** The number of the option that ended a pick. */
  choice = 0;

  persist(archive: GameArchive): void {
    this.outcome = archive.word("outcome", this.outcome, OUTCOMES) ?? "playing";
    this.causeOfDeath = archive.word("causeOfDeath", this.causeOfDeath);
    this.enemiesDefeated = archive.count("enemiesDefeated", this.enemiesDefeated, TALLY);
    this.choice = archive.count("choice", this.choice);
  }
}
